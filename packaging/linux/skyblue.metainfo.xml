<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.skyblue.Skyblue</id>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <name>Skyblue</name>
  <name xml:lang="zh_CN">天蓝方块</name>
  <name xml:lang="zh_TW">天藍方塊</name>
  <summary>Falling-block game with replays and a coach</summary>
  <summary xml:lang="zh_CN">带回放和教练的下落方块游戏</summary>
  <summary xml:lang="zh_TW">附重播與教練的落下型方塊遊戲</summary>
  <description>
    <p>
      Skyblue is a classic menu-driven falling-block game: pick a level and an area, press F2, and
      play. It resumes after any exit, and keeps a replay of every game.
    </p>
    <p>
      It also has modern rules, matches against the computer or friends, drills, puzzles, and a coach that
      gives reasons for its hints and reviews your games.
    </p>
  </description>
  <developer_name>The Skyblue developers</developer_name>
  <launchable type="desktop-id">skyblue.desktop</launchable>
  <provides>
    <binary>skyblue</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-29"/>
  </releases>
</component>
