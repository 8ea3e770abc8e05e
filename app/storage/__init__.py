"""The database: connections, the platform's tables and migrations."""
