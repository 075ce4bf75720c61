"""From the bytes of a spreadsheet to rows of games. Nothing here touches the database."""
