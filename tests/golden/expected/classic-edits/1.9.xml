<!-- What differs from 2.5.xml.
  connect: native, connection
  disconnect: native, connection
  territory: native, territory
  no-territory: native, territory
  owner: native, owner
  original: native, territory-option
  capital: native, territory-option
  impassable: native, territory-option
  exactly: native, set-up
  unowned: native, set-up
  aboard: native, set-up
  in-hand: native, set-up
  two-hits: native, unit-options
  destroyers: native, price
  cheap-tanks: native, price
  artillery: native, on-sale
  money: native, set-up
  power: native, power
  peace: native, relationship
  bombard: native, option
  jets: native, option
  research: native, option
  radar: native, technology
  no-heavies: native, technology
  placing: native, option
  raw-objective: native, raw, property
  raw-element: native, raw
-->
<game/>
