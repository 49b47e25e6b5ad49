"""Ready-made rules. Each is a plain function in the public language, as an author's would be."""
