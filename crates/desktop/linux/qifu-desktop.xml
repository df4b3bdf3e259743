<?xml version="1.0" encoding="UTF-8"?>
<!-- .pgn has a type already, and .cbr is a comic book's unless its content says otherwise. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xiangqi-record">
    <comment>Xiangqi game record</comment>
    <comment xml:lang="zh_CN">象棋棋谱</comment>
    <comment xml:lang="zh_TW">象棋棋譜</comment>
    <icon name="qifu-desktop"/>
    <glob pattern="*.xqf"/>
    <glob pattern="*.cbf"/>
    <glob pattern="*.cbl"/>
    <glob pattern="*.cbr"/>
    <glob pattern="*.che"/>
    <glob pattern="*.dhtmlxq"/>
    <glob pattern="*.ubb"/>
    <glob pattern="*.wxf"/>
    <magic>
      <match type="string" offset="0" value="[DhtmlXQ"/>
      <match type="string" offset="0" value="CCBridge"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-shogi-record">
    <comment>Shogi game record</comment>
    <comment xml:lang="ja">将棋の棋譜</comment>
    <icon name="qifu-desktop"/>
    <glob pattern="*.bod"/>
    <glob pattern="*.csa"/>
    <glob pattern="*.jkf"/>
    <glob pattern="*.ki2"/>
    <glob pattern="*.ki2u"/>
    <glob pattern="*.kif"/>
    <glob pattern="*.kifu"/>
    <glob pattern="*.sfen"/>
    <glob pattern="*.usi"/>
  </mime-type>
</mime-info>
