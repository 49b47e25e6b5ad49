"""Effects become attachments, triggers and steps."""
