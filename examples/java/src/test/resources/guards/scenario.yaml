# A guard that sees an intruder shouts a quarter of a second later, and every guard in earshot joins the chase.
params: { earshot: 500 }
types:
  Guard: { script: guard.js, fields: { hp: 3, mode: patrol } }
