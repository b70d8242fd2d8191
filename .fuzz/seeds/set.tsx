<tileset name="set" tilewidth="4" tileheight="4" tilecount="4" margin="0" spacing="0">
 <image source="tiles.png"/>
 <tile id="1" class="bridge"><properties><property name="wooded" value="true"/></properties></tile>
 <tile id="2"><image source="marsh.png"/></tile>
</tileset>
