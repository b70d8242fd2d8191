<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-linstock">
    <comment>Linstock scenario or game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="linstock"/>
    <!-- Other programs use .ron too, so ours are told by how they start, after any comments, in UTF-8 or UTF-16. -->
    <magic priority="40">
      <match type="string" offset="0:3" value="Scenario("/>
      <match type="string" offset="0:3" value="Game("/>
      <match type="string" offset="0:4096" value="\nScenario("/>
      <match type="string" offset="0:8192" value="S\0c\0e\0n\0a\0r\0i\0o\0("/>
      <match type="string" offset="0:3" value="G\0a\0m\0e\0("/>
    </magic>
  </mime-type>
</mime-info>
