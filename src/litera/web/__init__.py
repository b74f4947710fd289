"""The studio: a page and a JSON API over the same library calls as the command line."""

from litera.web.app import create_app

__all__ = ["create_app"]
