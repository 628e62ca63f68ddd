<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-goodcard-match+json">
    <comment>Good Card match</comment>
    <comment xml:lang="ar">مباراة Good Card</comment>
    <comment xml:lang="de">Good-Card-Partie</comment>
    <comment xml:lang="es">Partida de Good Card</comment>
    <comment xml:lang="fr">Partie de Good Card</comment>
    <comment xml:lang="it">Partita di Good Card</comment>
    <comment xml:lang="ja">Good Card の試合</comment>
    <comment xml:lang="pt_BR">Partida do Good Card</comment>
    <sub-class-of type="application/json"/>
    <icon name="alt.goodcard.GoodCard"/>
    <glob pattern="*.goodcard.json" weight="60"/>
    <glob pattern="*.goodcard"/>
    <magic>
      <match type="string" offset="0:8" value="{">
        <match type="string" offset="0:4096" value="&quot;goodcard-match&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
