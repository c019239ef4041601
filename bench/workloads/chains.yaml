# 2,000 chains of five links, each link ticking after the one that it follows. Every tick, 80 of the 8,000 links
# that follow another are given a new leader. With `ordered: false` they do the same without prerequisites.
name: chains
ticks: 600
params: { chains: 2000, depth: 5, changes: 80, ordered: true }
types:
  Link: { script: chains/link.js }
  Smith: { script: chains/smith.js }
pools:
  links: { type: Link, size: 10000 }
actors:
  - { type: Smith }
