"""What any part may need: errors, files, options, text and the like."""
