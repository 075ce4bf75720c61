"""Pages for the phones round the table: templates and thin views over the services."""
