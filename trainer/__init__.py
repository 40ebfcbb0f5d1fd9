"""Tools that train, calibrate and measure the Four Play coach. docs/methods.md has the commands."""
