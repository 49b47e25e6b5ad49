"""Fire before the first round. The engine knows it only as anti-aircraft fire."""
