"""Everything that is drawn by code: unit icons, flags and the schematic boards."""
