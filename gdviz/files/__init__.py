"""Tables in, documents in and out. No widgets."""
