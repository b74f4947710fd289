"""The API: a module for each job, with its requests and replies beside its routes."""

from litera.web.routes import bag, files, info, jobs, levels, packs, selfplay, words

# Routes are matched in this order, so those that a game calls in play come first.
ROUTERS = [module.router for module in (levels, bag, selfplay, words, packs, jobs, files, info)]
