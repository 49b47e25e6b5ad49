"""What rides on what."""
