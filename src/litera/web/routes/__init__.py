"""The API: a module for each job, with its requests and replies beside its routes."""

from litera.web.routes import (
    bag,
    editing,
    files,
    forbidden,
    info,
    jobs,
    levels,
    packs,
    pangram,
    plan,
    selfplay,
    words,
)

# Routes are matched in this order, so those that a game calls in play come first.
_MODULES = levels, bag, selfplay, words, plan, editing, packs, forbidden, pangram, jobs, files, info
ROUTERS = [module.router for module in _MODULES]
