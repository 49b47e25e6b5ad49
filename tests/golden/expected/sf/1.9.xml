<!-- What differs from 2.5.xml.
  SF-1: native, new-unit
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, whole-ship
  SF-5: note
-->
<game/>
