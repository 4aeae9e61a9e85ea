"""Mail becomes documents: headers, MIME parts and transfer encodings. Nothing is fetched."""
