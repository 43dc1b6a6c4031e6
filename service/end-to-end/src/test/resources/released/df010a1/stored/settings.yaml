input: argument
drawing: printed
students:
  Bo: {entry: old/listing.py}
  20230107: {build: cp old/* ., run: python3 listing.py, folder: ., file: in.txt}
