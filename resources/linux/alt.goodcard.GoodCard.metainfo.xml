<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>alt.goodcard.GoodCard</id>
  <name>Good Card</name>
  <summary>Keep score in two party games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Good Card is a companion for the party games Good Boy! and best card!, made for a host who is playing too.
      It saves every move as it is made, and the host can undo or correct any of them.
    </p>
    <ul>
      <li>Ends a secret weekend of Good Boy! with the whole table telling its story</li>
      <li>Keeps score for real cards, or deals its own</li>
      <li>Shows the match on a projector without giving away a secret</li>
      <li>Lets players join from their phones, with nothing to install</li>
      <li>Prints score sheets and print-and-play kits</li>
      <li>Remembers every match in a hall of fame</li>
    </ul>
  </description>
  <launchable type="desktop-id">alt.goodcard.GoodCard.desktop</launchable>
  <provides>
    <binary>goodcard</binary>
    <mediatype>application/x-goodcard-match+json</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
