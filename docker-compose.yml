services:
  locus:
    build: .
    ports:
      - "127.0.0.1:8080:8080"
    restart: unless-stopped
