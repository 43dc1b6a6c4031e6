entry: old/listing.py
