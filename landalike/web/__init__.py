"""The explorer: a JSON API over the Python client, and the page in `static` that uses it."""
