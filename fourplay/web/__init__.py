"""The table in a browser. `server` carries JSON to `api`, `display` shapes replies, and `static/` draws."""
