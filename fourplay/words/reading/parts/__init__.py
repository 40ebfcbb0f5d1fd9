"""What several readers share: finding the entry in a line, a title, a header, a column or a field."""
