<!-- What differs from 2.5.xml.
  SF-1: approximate, new-unit, blitzes
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, shares-transports
  SF-5: native, ship-hold
-->
<game/>
