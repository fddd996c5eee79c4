<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridwright.Gridwright</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Gridwright</name>
  <summary>Draw mazes, rook boards and sudokus, and teach with them</summary>
  <summary xml:lang="ru">Рисуйте лабиринты, доски с ладьёй и судоку и ведите по ним уроки</summary>
  <description>
    <p>
      Gridwright edits wall mazes, boards with a rook among bishops and pawns, and sudokus. Change a board or its
      text, and the maze's graph, the attacked pawns or the conflicts follow at once.
    </p>
    <p xml:lang="ru">
      Gridwright — редактор лабиринтов, досок с ладьёй, слонами и пешками, а также судоку. Меняйте доску или её
      текст, и граф лабиринта, пешки под ударом или конфликты обновятся сразу.
    </p>
    <p>
      It opens micromouse mazes and KuMir robot fields. For teachers it has lessons, step-by-step algorithms and
      printable worksheets, and it draws why a pupil's answer or program is wrong.
    </p>
    <p xml:lang="ru">
      Он открывает лабиринты micromouse и обстановки Робота из КуМира. Для учителя есть готовые уроки, разбор
      алгоритмов по шагам и листы с заданиями, а ошибку в ответе или программе ученика он показывает на доске.
    </p>
  </description>
  <launchable type="desktop-id">org.gridwright.Gridwright.desktop</launchable>
  <provides>
    <binary>gridwright</binary>
    <mediatype>application/x-gridwright</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
