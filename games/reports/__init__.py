"""Previews, reports and reviews to paste into a chat, and the table as a picture."""
