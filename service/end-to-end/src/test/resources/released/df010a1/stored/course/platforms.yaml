version: 1
platforms:
  - name: lms
    issuer: http://127.0.0.1:1
    clientId: locus-client
    deployments: [1]
    contexts: [compilers, 42]
    authUrl: http://127.0.0.1:1/auth
    tokenUrl: http://127.0.0.1:1/token
    keysUrl: http://127.0.0.1:1/keys
    tokenAudience: http://127.0.0.1:1/token
    origins: [http://127.0.0.1:1]
