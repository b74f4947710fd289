"""The files that bags are designed from and kept in."""
