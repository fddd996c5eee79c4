<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Ages</name>
    <message>
        <source>3 to 4 years</source>
        <translation>3–4 года</translation>
    </message>
    <message>
        <source>5 to 6 years</source>
        <translation>5–6 лет</translation>
    </message>
    <message>
        <source>7 to 9 years</source>
        <translation>7–9 лет</translation>
    </message>
    <message>
        <source>10 to 12 years</source>
        <translation>10–12 лет</translation>
    </message>
    <message>
        <source>13 and older</source>
        <translation>от 13 лет</translation>
    </message>
</context>
<context>
    <name>Books</name>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation>%1: решения</translation>
    </message>
    <message>
        <source>Fill in 1 to %1. Each row, column and box has each of them once.</source>
        <translation>Впиши цифры от 1 до %1 так, чтобы в строках, столбцах и блоках не было повторов.</translation>
    </message>
    <message>
        <source>Find the way through the maze.</source>
        <translation>Найди путь через лабиринт.</translation>
    </message>
    <message>
        <source>Fill in 1 to 9 and A to %1. Each row, column and box has each of them once.</source>
        <translation>Впиши цифры от 1 до 9 и буквы от A до %1 так, чтобы в строках, столбцах и блоках не было повторов.</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>above</source>
        <translation>сверху</translation>
    </message>
    <message>
        <source>right</source>
        <translation>справа</translation>
    </message>
    <message>
        <source>below</source>
        <translation>снизу</translation>
    </message>
    <message>
        <source>left</source>
        <translation>слева</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>закрашена</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>точка</translation>
    </message>
    <message>
        <source>upper letter %1</source>
        <translation>верхняя буква %1</translation>
    </message>
    <message>
        <source>lower letter %1</source>
        <translation>нижняя буква %1</translation>
    </message>
    <message>
        <source>radiation %L1</source>
        <translation>радиация %L1</translation>
    </message>
    <message>
        <source>temperature %L1</source>
        <translation>температура %L1</translation>
    </message>
    <message>
        <source>on the route</source>
        <translation>на пути</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>область %1</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>расстояние %1</translation>
    </message>
    <message>
        <source>code %1</source>
        <translation>код %1</translation>
    </message>
    <message>
        <source>outside the maze</source>
        <translation>вне лабиринта</translation>
    </message>
    <message>
        <source>no walls</source>
        <translation>без стен</translation>
    </message>
    <message>
        <source>walls %1</source>
        <translation>стены %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>финиш</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ладья</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>слон</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>пешка</translation>
    </message>
    <message>
        <source>under attack</source>
        <translation>под ударом</translation>
    </message>
    <message>
        <source>given</source>
        <translation>исходная</translation>
    </message>
    <message>
        <source>pencil marks %1</source>
        <translation>пометки %1</translation>
    </message>
    <message>
        <source>in a conflict</source>
        <translation>в конфликте</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>отмечено</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>passage %1: %2</source>
        <translation>проход %1: %2</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>выделено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beeper(s)</source>
        <translation>
            <numerusform>%Ln маячок</numerusform>
            <numerusform>%Ln маячка</numerusform>
            <numerusform>%Ln маячков</numerusform>
        </translation>
    </message>
    <message>
        <source>solid</source>
        <translation>сплошная</translation>
    </message>
    <message>
        <source>walled in</source>
        <translation>со всех сторон стены</translation>
    </message>
    <message>
        <source>open to %1</source>
        <translation>проход в %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Analysing</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Print facts beyond the answer: route and loops, best squares, solutions.</source>
        <translation>Вывести сведения сверх ответа: путь и циклы, лучшие поля, решения.</translation>
    </message>
    <message>
        <source>Print one JSON object a board.</source>
        <translation>Вывести по объекту JSON на доску.</translation>
    </message>
    <message>
        <source>Print each board&apos;s answer on one line.</source>
        <translation>Вывести ответ для каждой доски одной строкой.</translation>
    </message>
    <message>
        <source>Name a maze&apos;s cells, as in a0 - b0.</source>
        <translation>Называть клетки лабиринта по именам: a0 - b0.</translation>
    </message>
    <message>
        <source>Usage: gridwright [FILE...]           open the editor
       gridwright COMMAND [OPTIONS]   work without a window
       gridwright --version

Commands:
</source>
        <translation>Вызов: gridwright [FILE...]           открыть редактор
       gridwright COMMAND [OPTIONS]   работать без окна
       gridwright --version

Команды:
</translation>
    </message>
    <message>
        <source>
&apos;gridwright COMMAND --help&apos; gives a command&apos;s options and an example.
</source>
        <translation>
«gridwright COMMAND --help» покажет параметры команды и пример.
</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>; see &apos;gridwright %1 --help&apos;</source>
        <translation>; см. «gridwright %1 --help»</translation>
    </message>
    <message>
        <source>
Example:
  %1
</source>
        <translation>
Пример:
  %1
</translation>
    </message>
    <message>
        <source>expected one %1</source>
        <translation>нужен один аргумент %1</translation>
    </message>
    <message>
        <source>expected no file</source>
        <translation>файл здесь не нужен</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file; see &apos;gridwright --help&apos;</source>
        <translation>«%1» — не команда и не файл; см. «gridwright --help»</translation>
    </message>
    <message>
        <source>The boards to read; - is standard input.</source>
        <translation>Файл с досками; «-» означает стандартный ввод.</translation>
    </message>
    <message>
        <source>cannot write the results: %1</source>
        <translation>не удаётся вывести результаты: %1</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>the other boards</source>
        <translation>остальные доски</translation>
    </message>
    <message>
        <source>writing over the input would drop %1; name another file, or add --force</source>
        <translation>при записи поверх исходного файла пропадёт следующее: %1; укажите другой файл или добавьте --force</translation>
    </message>
    <message>
        <source>Rewrite the boards in another format.</source>
        <translation>Переписать доски в другом формате.</translation>
    </message>
    <message>
        <source>Write over FILE even if that drops some of it.</source>
        <translation>Записать поверх FILE, даже если часть данных пропадёт.</translation>
    </message>
    <message>
        <source>List the formats: name, kinds, read or write, extensions.</source>
        <translation>Перечислить форматы: имя, виды досок, чтение или запись, расширения.</translation>
    </message>
    <message>
        <source>--seed %1 makes these boards again</source>
        <translation>с --seed %1 получатся те же доски</translation>
    </message>
    <message>
        <source>so many boards would pass the %1 MiB that a file may have; lower --count or --size</source>
        <translation>столько досок не уместится в %1 МиБ, отведённых на файл; уменьшите --count или --size</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Make random boards; a seed gives the same ones everywhere.</source>
        <translation>Создать случайные доски; при одном номере набора они везде одинаковы.</translation>
    </message>
    <message>
        <source>maze, rook or sudoku.</source>
        <translation>maze, rook или sudoku.</translation>
    </message>
    <message>
        <source>A whole number from 0; without it, one is picked and reported.</source>
        <translation>Целое число от 0; без него номер набора выбирается случайно и сообщается.</translation>
    </message>
    <message>
        <source>How many boards; 1 by default.</source>
        <translation>Число досок; по умолчанию 1.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>Read the boards as maze, rook or sudoku.</source>
        <translation>Читать доски как maze, rook или sudoku.</translation>
    </message>
    <message>
        <source>Read FILE in this format instead of detecting it.</source>
        <translation>Читать FILE в этом формате, не определяя его.</translation>
    </message>
    <message>
        <source>Take only board N of the file, counted from 1.</source>
        <translation>Взять из файла только доску N, считая с 1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no format; expected one of %2</source>
        <translation>формата «%1» нет; есть такие: %2</translation>
    </message>
    <message>
        <source>%1; say which with --kind maze or --kind sudoku</source>
        <translation>%1; уточните: --kind maze или --kind sudoku</translation>
    </message>
    <message numerus="yes">
        <source>there is no board &apos;%1&apos;; the file has %n board(s), counted from 1</source>
        <translation>
            <numerusform>доски «%1» нет; в файле %n доска, счёт идёт с 1</numerusform>
            <numerusform>доски «%1» нет; в файле %n доски, счёт идёт с 1</numerusform>
            <numerusform>доски «%1» нет; в файле %n досок, счёт идёт с 1</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;; expected %3</source>
        <translation>для --%1 не подходит «%2»; нужно %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>The format to write. Without it, OUT&apos;s extension picks one, and with no OUT it is strings.</source>
        <translation>Формат записи. Без него формат выбирается по расширению OUT, а без OUT это strings.</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>Писать в этот файл, а не в стандартный вывод.</translation>
    </message>
    <message>
        <source>the extension of &apos;%1&apos; names no format; pick one with --to</source>
        <translation>по расширению «%1» формат не определить; выберите его через --to</translation>
    </message>
    <message>
        <source>the format %1 does not keep %2</source>
        <translation>формат %1 не хранит следующее: %2</translation>
    </message>
    <message>
        <source>WxH, each from 1 to %1</source>
        <translation>WxH, оба числа от 1 до %1</translation>
    </message>
    <message>
        <source>--difficulty makes puzzles and --conflict makes exercise grids; give only one</source>
        <translation>--difficulty создаёт головоломки, а --conflict — сетки для упражнения; оставьте что-то одно</translation>
    </message>
    <message>
        <source>Maze: %1; the first by default.</source>
        <translation>Лабиринт: %1; по умолчанию первый.</translation>
    </message>
    <message>
        <source>Maze: the share of inner walls to remove afterwards, 0 to 100.</source>
        <translation>Лабиринт: сколько процентов внутренних стен затем убрать, от 0 до 100.</translation>
    </message>
    <message>
        <source>Rook: the answer wanted, 0 to 4.</source>
        <translation>Ладья: нужный ответ, от 0 до 4.</translation>
    </message>
    <message>
        <source>Sudoku: an exercise grid with none, or one in a row, column or box.</source>
        <translation>Судоку: сетка без конфликтов (none) или с одним (row, column, box).</translation>
    </message>
    <message>
        <source>there is no kind &apos;%1&apos;; expected maze, rook or sudoku</source>
        <translation>вида «%1» нет; нужно maze, rook или sudoku</translation>
    </message>
    <message>
        <source>--%1 is an option of &apos;generate %2&apos;</source>
        <translation>--%1 относится к команде «generate %2»</translation>
    </message>
    <message>
        <source>expected -o with a file that ends in .png, .svg or .pdf</source>
        <translation>нужен параметр -o с файлом .png, .svg или .pdf</translation>
    </message>
    <message>
        <source>the picture would replace its own input; name another file</source>
        <translation>рисунок заменил бы исходный файл; укажите другой</translation>
    </message>
    <message>
        <source>a picture shows one board, and the file has %1; pick one with --board, or make a PDF</source>
        <translation>на рисунке помещается одна доска, а в файле их %1; выберите одну через --board или создайте PDF</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Draw a board to PNG or SVG, or boards to PDF.</source>
        <translation>Нарисовать доску в PNG или SVG либо несколько досок в PDF.</translation>
    </message>
    <message>
        <source>The .png, .svg or .pdf file to write.</source>
        <translation>Файл .png, .svg или .pdf для записи.</translation>
    </message>
    <message>
        <source>Add the graph, the rays or the conflicts.</source>
        <translation>Добавить граф, лучи или конфликты.</translation>
    </message>
    <message>
        <source>Add a maze&apos;s corner codes.</source>
        <translation>Добавить коды углов лабиринта.</translation>
    </message>
    <message>
        <source>Add a maze&apos;s shortest route.</source>
        <translation>Добавить кратчайший путь в лабиринте.</translation>
    </message>
    <message>
        <source>expected -o, and any --key, with a file that ends in .pdf</source>
        <translation>для -o и --key нужны файлы с расширением .pdf</translation>
    </message>
    <message>
        <source>the key would replace the worksheet; name another file</source>
        <translation>ответы заменили бы лист с заданиями; укажите другой файл</translation>
    </message>
    <message>
        <source>Make printable, numbered variants of a task, and their key.</source>
        <translation>Создать нумерованные варианты задания для печати и ответы к ним.</translation>
    </message>
    <message>
        <source>The PDF file for the tasks.</source>
        <translation>Файл PDF для заданий.</translation>
    </message>
    <message>
        <source>The PDF file for the answers.</source>
        <translation>Файл PDF для ответов.</translation>
    </message>
    <message>
        <source>%1; the first by default.</source>
        <translation>%1; по умолчанию первое.</translation>
    </message>
    <message>
        <source>only one of the two files can be standard input</source>
        <translation>стандартным вводом может быть только один из двух файлов</translation>
    </message>
    <message>
        <source>an answer is for one board, and the file has %1; pick one with --board</source>
        <translation>ответ относится к одной доске, а в файле их %1; выберите одну через --board</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Неверно.</translation>
    </message>
    <message>
        <source>Judge somebody&apos;s answer for one board, and say what is wrong.</source>
        <translation>Проверить чей-то ответ для одной доски и объяснить ошибки.</translation>
    </message>
    <message>
        <source>The answer; - is standard input.</source>
        <translation>Файл с ответом; «-» означает стандартный ввод.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Вывести один объект JSON.</translation>
    </message>
    <message>
        <source>Accept an edge that is listed more than once.</source>
        <translation>Не считать ошибкой повторно указанное ребро.</translation>
    </message>
    <message>
        <source> and one </source>
        <translation> и один </translation>
    </message>
    <message>
        <source>%1; --no-sandbox runs the solutions all the same, with all your rights</source>
        <translation>%1; с --no-sandbox решения всё же запустятся, но со всеми вашими правами</translation>
    </message>
    <message>
        <source>%1: %2 (%3 of %4)</source>
        <translation>%1: %2 (%3 из %4)</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Тестирование</translation>
    </message>
    <message>
        <source>Test programs in a sandbox, and find a smallest board that each fails on.</source>
        <translation>Протестировать программы в песочнице и найти для каждой наименьшую доску с ошибкой.</translation>
    </message>
    <message>
        <source>Print one JSON object a solution.</source>
        <translation>Вывести по объекту JSON на решение.</translation>
    </message>
    <message>
        <source>Also write a table for a spreadsheet.</source>
        <translation>Записать ещё и таблицу для Excel.</translation>
    </message>
    <message>
        <source>Test on these boards too.</source>
        <translation>Тестировать и на этих досках.</translation>
    </message>
    <message>
        <source>The function to call, where that is in doubt.</source>
        <translation>Какую функцию вызывать, если это неясно.</translation>
    </message>
    <message>
        <source>Run without a sandbox: the programs can then read and change your files.</source>
        <translation>Запускать без песочницы: программы смогут читать и менять ваши файлы.</translation>
    </message>
    <message>
        <source>a PNG shows codes up to %1 cells a side; make an SVG or a PDF for more</source>
        <translation>в PNG коды видны, пока сторона не длиннее %1 клеток; для большего лабиринта сделайте SVG или PDF</translation>
    </message>
    <message>
        <source>%1; --wall says what is solid, and all else is then free</source>
        <translation>%1; укажите сплошные символы в --wall, и всё остальное будет свободно</translation>
    </message>
    <message>
        <source>%1 (the text was taken for: %2; --from names another format)</source>
        <translation>%1 (текст принят за формат «%2»; другой формат задаёт --from)</translation>
    </message>
    <message>
        <source>Say which characters or numbers of a picture or a matrix are solid.</source>
        <translation>Какие символы или числа рисунка или матрицы считать сплошными.</translation>
    </message>
    <message>
        <source>Read each character of a picture or a matrix as a cell, even in a lattice.</source>
        <translation>Читать каждый символ рисунка или матрицы как клетку, даже в решётке.</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translation>нарушено: %1</translation>
    </message>
    <message>
        <source>all contest rules are kept</source>
        <translation>все правила соревнований соблюдены</translation>
    </message>
    <message>
        <source>Check mazes against the rules of a micromouse contest.</source>
        <translation>Проверить лабиринты по правилам соревнований micromouse.</translation>
    </message>
    <message>
        <source>one maze is compared, and the file has %1 boards; pick one with --board</source>
        <translation>сравнивается один лабиринт, а досок в файле: %1; выберите одну с помощью --board</translation>
    </message>
    <message>
        <source>Opened:</source>
        <translation>Открыты:</translation>
    </message>
    <message>
        <source>Closed:</source>
        <translation>Закрыты:</translation>
    </message>
    <message>
        <source>The gaps in the border differ.</source>
        <translation>Проёмы во внешней стене различаются.</translation>
    </message>
    <message>
        <source>List the passages that were opened and closed between two mazes.</source>
        <translation>Перечислить проходы, которые открылись и закрылись между двумя лабиринтами.</translation>
    </message>
    <message>
        <source>The maze before; - is standard input.</source>
        <translation>Лабиринт до изменений; - означает стандартный ввод.</translation>
    </message>
    <message>
        <source>The maze after.</source>
        <translation>Лабиринт после изменений.</translation>
    </message>
    <message>
        <source>Read this layer of a Tiled map.</source>
        <translation>Прочитать этот слой карты Tiled.</translation>
    </message>
    <message>
        <source>give only one of --mask, --text, --shape and --contest</source>
        <translation>укажите только одно из --mask, --text, --shape и --contest</translation>
    </message>
    <message>
        <source>none, because a contest maze has a closed border</source>
        <translation>none, потому что у лабиринта для соревнований внешняя стена сплошная</translation>
    </message>
    <message>
        <source>Maze: the size of the last maze; those between grow evenly.</source>
        <translation>Лабиринт: размер последнего лабиринта; остальные растут равномерно.</translation>
    </message>
    <message>
        <source>Maze: fill the dark part of a picture, or the free cells of a maze.</source>
        <translation>Лабиринт: заполнить тёмную часть картинки или свободные клетки лабиринта.</translation>
    </message>
    <message>
        <source>Maze: fill the letters of these words.</source>
        <translation>Лабиринт: заполнить буквы этих слов.</translation>
    </message>
    <message>
        <source>Maze: fill one of these shapes: %1.</source>
        <translation>Лабиринт: заполнить одну из фигур: %1.</translation>
    </message>
    <message>
        <source>Maze: keep the rules of a micromouse contest.</source>
        <translation>Лабиринт: соблюдать правила соревнований micromouse.</translation>
    </message>
    <message>
        <source>Maze or sudoku: %1. A sudoku is medium by default, and mazes may also be rising.</source>
        <translation>Лабиринт или судоку: %1. Для судоку по умолчанию medium; для лабиринтов есть ещё rising.</translation>
    </message>
    <message>
        <source>half of --cell-size, because --blocks makes walls as thick as passages</source>
        <translation>половину --cell-size, потому что с --blocks стены такой же толщины, как проходы</translation>
    </message>
    <message>
        <source>Draw walls and entrances alone, with no grid and no coordinates.</source>
        <translation>Рисовать только стены и входы, без сетки и координат.</translation>
    </message>
    <message>
        <source>Draw walls as thick as passages.</source>
        <translation>Рисовать стены такой же толщины, как проходы.</translation>
    </message>
    <message>
        <source>The pixels from one wall to the next.</source>
        <translation>Число пикселей от одной стены до следующей.</translation>
    </message>
    <message>
        <source>The width of a wall in pixels.</source>
        <translation>Толщина стены в пикселях.</translation>
    </message>
    <message>
        <source>Variants on a page, 1 to 12; 4 by default, and 1 in a booklet.</source>
        <translation>Вариантов на странице, от 1 до 12; по умолчанию 4, в книжке 1.</translation>
    </message>
    <message>
        <source>The words at the top of each page.</source>
        <translation>Слова вверху каждой страницы.</translation>
    </message>
    <message>
        <source>maze, rook, sudoku or robot.</source>
        <translation>maze, rook, sudoku или robot.</translation>
    </message>
    <message>
        <source>Robot: the teacher&apos;s solution; by default the fields&apos; marks are the target.</source>
        <translation>Робот: решение учителя; по умолчанию цель задают метки обстановок.</translation>
    </message>
    <message>
        <source>Robot: it must end in the same cell as the teacher&apos;s solution.</source>
        <translation>Робот: он должен остановиться там же, где в решении учителя.</translation>
    </message>
    <message>
        <source>Robot: use only the task of this board, counted from 1.</source>
        <translation>Робот: взять только задание этой доски, считая с 1.</translation>
    </message>
    <message>
        <source>End the run after this many steps; 10 million by default.</source>
        <translation>Прервать выполнение после стольких шагов; по умолчанию 10 миллионов.</translation>
    </message>
    <message>
        <source>expected one maze; pick it with --board</source>
        <translation>нужен один лабиринт; выберите его через --board</translation>
    </message>
    <message>
        <source>the result would replace one of the inputs; name another file</source>
        <translation>результат заменил бы один из исходных файлов; укажите другой</translation>
    </message>
    <message>
        <source>Run a KuMir or Python program, or a micromouse solver, on a maze.</source>
        <translation>Выполнить в лабиринте программу на КуМире, на Python или для микромыши.</translation>
    </message>
    <message>
        <source>The maze to run in.</source>
        <translation>Лабиринт, в котором ходит робот.</translation>
    </message>
    <message>
        <source>A file, or the folder of a micromouse solver.</source>
        <translation>Файл или папка с программой для микромыши.</translation>
    </message>
    <message>
        <source>Print how the run ended, as one JSON object.</source>
        <translation>Вывести итог выполнения одним объектом JSON.</translation>
    </message>
    <message>
        <source>Write the field as the run left it, or a picture of the run.</source>
        <translation>Записать обстановку после выполнения или его рисунок.</translation>
    </message>
    <message>
        <source>The format of OUT, where its extension does not say.</source>
        <translation>Формат файла OUT, если он не ясен из расширения.</translation>
    </message>
    <message>
        <source>kumir, python or mms; it is detected by default.</source>
        <translation>kumir, python или mms; по умолчанию определяется сам.</translation>
    </message>
    <message>
        <source>End the run at the first goal.</source>
        <translation>Остановиться на первом же финише.</translation>
    </message>
    <message>
        <source>The algorithm or the function to run.</source>
        <translation>Алгоритм или функция, которую нужно выполнить.</translation>
    </message>
    <message>
        <source>expected -o with the folder to write into</source>
        <translation>нужен параметр -o с папкой для записи</translation>
    </message>
    <message>
        <source>Write a homework for pupils, or a package for an online judge.</source>
        <translation>Создать домашнее задание для учеников или пакет для проверяющей системы.</translation>
    </message>
    <message>
        <source>The folder to write into.</source>
        <translation>Папка для записи.</translation>
    </message>
    <message>
        <source>Your own examples and tests, or the robot&apos;s fields.</source>
        <translation>Ваши примеры и тесты или обстановки Робота.</translation>
    </message>
    <message>
        <source>Write a package for one of: %1.</source>
        <translation>Создать пакет для одной из систем: %1.</translation>
    </message>
    <message>
        <source>Your own words for the statement.</source>
        <translation>Ваш текст для условия.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Программа вывела:</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s): %1</source>
        <translation>
            <numerusform>%n ученик: %1</numerusform>
            <numerusform>%n ученика: %1</numerusform>
            <numerusform>%n учеников: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>found no solution that can be graded</source>
        <translation>нет ни одного решения, которое можно проверить</translation>
    </message>
    <message>
        <source>A program, or a folder or a zip archive of them.</source>
        <translation>Программа либо папка или архив zip с программами.</translation>
    </message>
    <message>
        <source>Also write a table with each pupil&apos;s mark.</source>
        <translation>Записать ещё и таблицу с оценкой каждого ученика.</translation>
    </message>
    <message>
        <source>Each mark with its least percent, as in 5:100,4:80,3:60,2:0.</source>
        <translation>Оценки и наименьший процент для каждой, например 5:100,4:80,3:60,2:0.</translation>
    </message>
    <message>
        <source>What programs read: rows, sized, spaced or list. By default each is tried.</source>
        <translation>Что читают программы: rows, sized, spaced или list. По умолчанию подбирается само.</translation>
    </message>
    <message>
        <source>Your own words for the task.</source>
        <translation>Ваша формулировка задания.</translation>
    </message>
    <message>
        <source>mark %1, %2</source>
        <translation>балл %1, %2</translation>
    </message>
    <message>
        <source>Its input was %1.</source>
        <translation>На вход подано: %1.</translation>
    </message>
    <message>
        <source>a task for the robot needs its fields; give them with --boards</source>
        <translation>задаче для Робота нужны поля; укажите их в --boards</translation>
    </message>
    <message>
        <source>--%1 is only for the robot</source>
        <translation>--%1 относится только к Роботу</translation>
    </message>
    <message>
        <source>Also write a PDF for each pupil, into a folder or a .zip.</source>
        <translation>Записать также PDF для каждого ученика, в папку или в .zip.</translation>
    </message>
    <message>
        <source>The pupils: a name a line, an earlier gradebook, or Moodle&apos;s grading worksheet.</source>
        <translation>Ученики: по имени в строке, прежняя ведомость или ведомость с оценками из Moodle.</translation>
    </message>
    <message>
        <source>Sudoku: what a program prints in its own words for True.</source>
        <translation>Судоку: что программа выводит своими словами вместо True.</translation>
    </message>
    <message>
        <source>Sudoku: what it prints for False.</source>
        <translation>Судоку: что она выводит вместо False.</translation>
    </message>
    <message>
        <source>Keep the marks and the options in this file, and run only what has changed since.</source>
        <translation>Хранить оценки и параметры в этом файле и запускать только то, что изменилось.</translation>
    </message>
    <message>
        <source>%1, no mark</source>
        <translation>%1, без оценки</translation>
    </message>
    <message>
        <source>it answers &apos;%1&apos; or &apos;%2&apos;; say which is which with --yes and --no</source>
        <translation>программа отвечает «%1» или «%2»; укажите в --yes и --no, что это значит</translation>
    </message>
    <message>
        <source>Robot: write this many turned and mirrored variants, up to 8.</source>
        <translation>Робот: составить столько повёрнутых и отражённых вариантов, до 8.</translation>
    </message>
    <message>
        <source>Robot: take the lengths and the counts of steps as unknown, as the exam does.</source>
        <translation>Робот: считать длины и число ступеней неизвестными, как на экзамене.</translation>
    </message>
    <message>
        <source>no file names its task, so all are marked on the first; --board picks another</source>
        <translation>ни в одном имени файла нет номера задачи, поэтому все проверяются по первой; другую выбирает --board</translation>
    </message>
    <message>
        <source>%1; open it in the window, and lay the grid over it there</source>
        <translation>%1; откройте её в окне и наложите сетку там</translation>
    </message>
    <message>
        <source>%1; --wall, --start and --goal say what the characters mean, and all else is then free</source>
        <translation>%1; --wall, --start и --goal задают значение символов, а остальные тогда свободны</translation>
    </message>
    <message>
        <source>Say which character of a picture is the start.</source>
        <translation>Указать, какой символ рисунка означает старт.</translation>
    </message>
    <message>
        <source>Say which character of a picture is a goal.</source>
        <translation>Указать, какой символ рисунка означает финиш.</translation>
    </message>
    <message>
        <source>the number of rings</source>
        <translation>число колец</translation>
    </message>
    <message>
        <source>--contest needs squares</source>
        <translation>для --contest нужны квадратные клетки</translation>
    </message>
    <message>
        <source>a round maze has its own shape; --mask, --text and --shape need another grid</source>
        <translation>у круглого лабиринта своя форма; для --mask, --text и --shape нужна другая сетка</translation>
    </message>
    <message>
        <source>techniques: %1</source>
        <translation>приёмы: %1</translation>
    </message>
    <message>
        <source>Name the techniques that hints use to finish a sudoku.</source>
        <translation>Назвать приёмы, которыми подсказки решают судоку.</translation>
    </message>
    <message>
        <source>9, because the exercise is for that size</source>
        <translation>9, потому что задача поставлена для этого размера</translation>
    </message>
    <message>
        <source>Maze: WxH in cells, or the number of rings; 16x16 by default, or in proportion to the shape. Sudoku: 4, 6, 8, 9, 12 or 16.</source>
        <translation>Лабиринт: WxH в клетках или число колец; по умолчанию 16x16 или в пропорциях фигуры. Судоку: 4, 6, 8, 9, 12 или 16.</translation>
    </message>
    <message>
        <source>--%1 is not an option of &apos;generate rook&apos;</source>
        <translation>у команды «generate rook» нет параметра --%1</translation>
    </message>
    <message>
        <source>a4, a5, letter, or WxH in millimetres</source>
        <translation>a4, a5, letter или ШxВ в миллиметрах</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>a4, a5, letter, or WxH in millimetres; a4 by default.</source>
        <translation>a4, a5, letter или ШxВ в миллиметрах; по умолчанию a4.</translation>
    </message>
    <message>
        <source>The margins in millimetres; 14 by default.</source>
        <translation>Отступы от края в миллиметрах; по умолчанию 14.</translation>
    </message>
    <message>
        <source>More millimetres on the side of the binding.</source>
        <translation>Добавочные миллиметры со стороны переплёта.</translation>
    </message>
    <message>
        <source>Print a book as it is designed, or other boards with only their numbers.</source>
        <translation>Напечатать книжку в её оформлении, а другие доски — только с номерами.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>the text is over 64 MiB; Save As can write it to a file, and the answer too, as an edge list</source>
        <translation>текст больше 64 МиБ; команда «Сохранить как» запишет в файл и его, и ответ (как список рёбер)</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Ничего не скопировано.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Вставка…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Ничего не вставлено.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Скопировано в формате «%1».</translation>
    </message>
    <message>
        <source>Copied the selection.</source>
        <translation>Выделенное скопировано.</translation>
    </message>
    <message>
        <source>Copied the picture and its sentences.</source>
        <translation>Рисунок и пояснения скопированы.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copied the answer.</source>
        <translation>Ответ скопирован.</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>В буфере обмена нет текста.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Экспорт рисунка</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>Рисование: %1…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Файл %1 записан.</translation>
    </message>
    <message>
        <source>%1 was not exported.</source>
        <translation>Файл %1 не записан.</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Ничего не напечатано.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Рисование…</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Рисунок скопирован.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln доска</numerusform>
            <numerusform>%Ln доски</numerusform>
            <numerusform>%Ln досок</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1: %2.</source>
        <translation>Прочитано в формате «%1»: %2.</translation>
    </message>
    <message>
        <source>There are more warnings; &apos;gridwright convert&apos; lists them.</source>
        <translation>Есть и другие предупреждения; их покажет «gridwright convert».</translation>
    </message>
    <message>
        <source>%1 %2 Mend it in the text panel.</source>
        <translation>%1 %2 Исправьте это на панели текста.</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>Файл %1 не открыт.</translation>
    </message>
    <message>
        <source>%1 cannot be read as it is.</source>
        <translation>Файл %1 в таком виде не читается.</translation>
    </message>
    <message>
        <source>The board cannot be replaced now. Press Esc to go back to editing.</source>
        <translation>Сейчас доску заменить нельзя. Нажмите Esc, чтобы вернуться к редактированию.</translation>
    </message>
    <message>
        <source>The pasted text cannot be read as it is.</source>
        <translation>Вставленный текст в таком виде не читается.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие: %1…</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes.</source>
        <translation>Другая программа изменила %1, а у вас есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мои</translation>
    </message>
    <message>
        <source>%1 has changed on the disk, but was not reloaded.</source>
        <translation>Файл %1 изменился на диске, но не был перечитан.</translation>
    </message>
    <message>
        <source>Reloaded from the disk.</source>
        <translation>Перечитано с диска.</translation>
    </message>
    <message>
        <source>This unsaved work was recovered after Gridwright ended unexpectedly.</source>
        <translation>Эта несохранённая работа восстановлена после неожиданного завершения Gridwright.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>The unsaved work in %1 could not be recovered.</source>
        <translation>Не удалось восстановить несохранённую работу из %1.</translation>
    </message>
    <message>
        <source>Recovering unsaved work…</source>
        <translation>Восстановление несохранённой работы…</translation>
    </message>
    <message>
        <source>Not saved, because the text is unfinished. %1 Mend the text or discard it.</source>
        <translation>Не сохранено: текст не дописан. %1 Исправьте или отбросьте его.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 копия</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>%1 was not saved; the document and any old file are as they were.</source>
        <translation>Файл %1 не сохранён; документ и прежний файл остались как были.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Wrote %1. That format cannot be opened again, so the document itself is not saved by it.</source>
        <translation>Файл %1 записан. Этот формат нельзя открыть снова, так что сам документ не сохранён.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Файл %1 сохранён.</translation>
    </message>
    <message>
        <source>Saving %1 as %2 would drop %3.</source>
        <translation>Если сохранить %1 в формате «%2», пропадёт следующее: %3.</translation>
    </message>
    <message>
        <source>Save As offers a new Gridwright document, which keeps all that the editor holds.</source>
        <translation>Команда «Сохранить как» предложит новый документ Gridwright, в котором сохранится всё.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Drop and Save</source>
        <translation>Сохранить с &amp;потерями</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение: %1…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Иначе они пропадут.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Preparing the tests…</source>
        <translation>Подготовка тестов…</translation>
    </message>
    <message>
        <source>Nothing was tested.</source>
        <translation>Ничего не проверено.</translation>
    </message>
    <message>
        <source>Test a Program</source>
        <translation>Проверка программы</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>результаты</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Сохранение заданий</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>задания</translation>
    </message>
    <message>
        <source>%1-key</source>
        <translation>%1-ответы</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it with the key?</source>
        <translation>Файл %1 уже существует. Заменить его ответами?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Saved %1 and %2.</source>
        <translation>Сохранены файлы %1 и %2.</translation>
    </message>
    <message>
        <source>No worksheet was made.</source>
        <translation>Листы с заданиями не созданы.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Other Reading…</source>
        <translation>Прочитать иначе…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>It was taken for: %1.</source>
        <translation>Текст принят за формат «%1».</translation>
    </message>
    <message>
        <source>Open As…</source>
        <translation>Открыть как…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>&amp;Other maze:</source>
        <translation>&amp;Другой лабиринт:</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>Сравнить не удалось.</translation>
    </message>
    <message>
        <source>%1-solution</source>
        <translation>%1-решение</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it with the solution?</source>
        <translation>%1 уже существует. Заменить его решением?</translation>
    </message>
    <message>
        <source>Layer and Tiles…</source>
        <translation>Слой и тайлы…</translation>
    </message>
    <message>
        <source>File › Export Picture makes pictures.</source>
        <translation>Картинки создаёт команда «Файл › Экспорт рисунка».</translation>
    </message>
    <message>
        <source>Under this name the file would still be written as: %1.</source>
        <translation>Под этим именем файл всё равно будет записан в формате «%1».</translation>
    </message>
    <message>
        <source>Gridwright cannot save a document as .%1.</source>
        <translation>Gridwright не умеет сохранять документы как .%1.</translation>
    </message>
    <message>
        <source>&amp;Another Name…</source>
        <translation>&amp;Другое имя…</translation>
    </message>
    <message>
        <source>&amp;Save as %1</source>
        <translation>&amp;Сохранить как «%1»</translation>
    </message>
    <message>
        <source>The picture was not opened.</source>
        <translation>Картинка не открыта.</translation>
    </message>
    <message>
        <source>Save the Booklet</source>
        <translation>Сохранение книжки</translation>
    </message>
    <message>
        <source>booklet</source>
        <translation>книжка</translation>
    </message>
    <message>
        <source>No booklet was made.</source>
        <translation>Книжка не создана.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Рисуются страницы…</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>Файл %1 не сохранён.</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Новая папка</translation>
    </message>
    <message>
        <source>Save the Homework</source>
        <translation>Сохранение домашнего задания</translation>
    </message>
    <message>
        <source>homework</source>
        <translation>задание</translation>
    </message>
    <message>
        <source>Save the Verdicts</source>
        <translation>Сохранение результатов</translation>
    </message>
    <message>
        <source>Save the Gradebook</source>
        <translation>Сохранение оценок для журнала</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translation>оценки</translation>
    </message>
    <message>
        <source>Save the Feedback</source>
        <translation>Сохранение отзывов</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>отзывы</translation>
    </message>
    <message>
        <source>Mark a Folder</source>
        <translation>Проверка папки</translation>
    </message>
    <message>
        <source>Mark an Archive</source>
        <translation>Проверка архива</translation>
    </message>
    <message>
        <source>Archives and saved marks</source>
        <translation>Архивы и сохранённые оценки</translation>
    </message>
    <message>
        <source>It is saved as %1.</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Other programs get it without %1.</source>
        <translation>Другие программы не получат: %1.</translation>
    </message>
    <message>
        <source>The marks could not be saved beside the solutions.</source>
        <translation>Не удалось сохранить оценки рядом с решениями.</translation>
    </message>
    <message>
        <source>Save Them Elsewhere…</source>
        <translation>Сохранить в другом месте…</translation>
    </message>
    <message>
        <source>There are %1 more of these.</source>
        <translation>Таких замечаний ещё %1.</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Сохранить оценки</translation>
    </message>
    <message>
        <source>Saved marks</source>
        <translation>Сохранённые оценки</translation>
    </message>
    <message>
        <source>Your marks could not be saved beside the solutions.</source>
        <translation>Не удалось сохранить ваши оценки рядом с решениями.</translation>
    </message>
    <message>
        <source>They will be lost unless you save them elsewhere.</source>
        <translation>Они пропадут, если не сохранить их в другом месте.</translation>
    </message>
    <message>
        <source>&amp;Save Elsewhere…</source>
        <translation>&amp;Сохранить в другом месте…</translation>
    </message>
    <message>
        <source>Add a Later Hand-In</source>
        <translation>Добавить сданное позже</translation>
    </message>
    <message>
        <source>Its solutions join the table, and each pupil&apos;s best one counts.</source>
        <translation>Эти решения добавятся в таблицу, и у каждого ученика засчитается лучшее.</translation>
    </message>
    <message>
        <source>An &amp;Archive or Files…</source>
        <translation>&amp;Архив или файлы…</translation>
    </message>
    <message>
        <source>A &amp;Folder…</source>
        <translation>&amp;Папка…</translation>
    </message>
    <message>
        <source>Fit the Picture</source>
        <translation>Подгонка картинки</translation>
    </message>
    <message>
        <source>Remove the Picture</source>
        <translation>Удаление картинки</translation>
    </message>
    <message>
        <source>The book was not printed.</source>
        <translation>Книжка не напечатана.</translation>
    </message>
    <message>
        <source>Make a Book</source>
        <translation>Сделать книжку</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Создаём страницы…</translation>
    </message>
    <message>
        <source>Change the Design</source>
        <translation>Изменить оформление</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Создаём страницу…</translation>
    </message>
    <message>
        <source>Make the Page Again</source>
        <translation>Создать страницу заново</translation>
    </message>
    <message>
        <source>The page was not made again.</source>
        <translation>Страница не создана заново.</translation>
    </message>
</context>
<context>
    <name>ComparisonPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Повороты</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Развилки</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Циклы</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Области</translation>
    </message>
    <message>
        <source>This maze</source>
        <translation>Этот</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Другой</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Stop comparing (Esc)</source>
        <translation>Закончить сравнение (Esc)</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>По сравнению с %1:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s) opened, dotted in orange</source>
        <translation>
            <numerusform>убрана %Ln стена (оранжевый пунктир)</numerusform>
            <numerusform>убраны %Ln стены (оранжевый пунктир)</numerusform>
            <numerusform>убрано %Ln стен (оранжевый пунктир)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s) closed, drawn in blue</source>
        <translation>
            <numerusform>добавлена %Ln стена (синие линии)</numerusform>
            <numerusform>добавлены %Ln стены (синие линии)</numerusform>
            <numerusform>добавлено %Ln стен (синие линии)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, ten cells at a time</source>
        <translation>Двигают курсор; с Ctrl — сразу на десять клеток</translation>
    </message>
    <message>
        <source>Go to the text, the answer and the list of boards</source>
        <translation>Переход к тексту, ответу и списку досок</translation>
    </message>
    <message>
        <source>Cancel a drag, or let go of a selection, a hint or a walk</source>
        <translation>Отменяет перетаскивание, снимает выделение, убирает подсказку или фишку</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Zoom; drag with Space or the middle button to pan</source>
        <translation>Меняет масштаб; чтобы сдвинуть доску, тяните её с пробелом или средней кнопкой</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Help: %1</source>
        <translation>Справка: %1</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>Новый лабиринт</translation>
    </message>
    <message>
        <source>Maze or Sudoku?</source>
        <translation>Лабиринт или судоку?</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>Файл %1 уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Which Maze?</source>
        <translation>Какой лабиринт?</translation>
    </message>
    <message>
        <source>This text can be read in two ways. Which is meant?</source>
        <translation>Этот текст можно прочитать двумя способами. Какой нужен?</translation>
    </message>
    <message>
        <source>Open As</source>
        <translation>Открыть как</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предварительный просмотр</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Формат:</translation>
    </message>
    <message>
        <source>Whichever fits best</source>
        <translation>Самый подходящий</translation>
    </message>
    <message>
        <source>&amp;Solid characters:</source>
        <translation>&amp;Сплошные символы:</translation>
    </message>
    <message>
        <source>such as # or 0</source>
        <translation>например, # или 0</translation>
    </message>
    <message>
        <source>A &amp;cell for each character</source>
        <translation>&amp;Каждый символ — клетка</translation>
    </message>
    <message>
        <source>Generate in the Selection</source>
        <translation>Генерация в выделении</translation>
    </message>
    <message>
        <source>Generate a Maze</source>
        <translation>Генерация лабиринта</translation>
    </message>
    <message>
        <source>&amp;Fill:</source>
        <translation>&amp;Заполнить:</translation>
    </message>
    <message>
        <source>the whole maze</source>
        <translation>весь лабиринт</translation>
    </message>
    <message>
        <source>only the inside of the drawn outline</source>
        <translation>только внутри нарисованного контура</translation>
    </message>
    <message>
        <source>the drawn outline, as a shape</source>
        <translation>нарисованный контур как фигуру</translation>
    </message>
    <message>
        <source>&amp;Keep the walls and the path that are drawn</source>
        <translation>Ос&amp;тавить нарисованные стены и путь</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>как есть</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>как есть</translation>
    </message>
    <message>
        <source>For a child</source>
        <translation>Для ребёнка</translation>
    </message>
    <message>
        <source>An A4 page</source>
        <translation>Страница A4</translation>
    </message>
    <message>
        <source>Game level of 31×31 tiles</source>
        <translation>Уровень игры, 31×31 тайл</translation>
    </message>
    <message>
        <source>Micromouse contest</source>
        <translation>Для micromouse</translation>
    </message>
    <message>
        <source>To draw by hand</source>
        <translation>Для рисования вручную</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Заготовка:</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>прямоугольник</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>He&amp;ight:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>Walls:</source>
        <translation>Стены:</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>случайные</translation>
    </message>
    <message>
        <source>only the border, to draw by hand</source>
        <translation>только внешние, остальные вручную</translation>
    </message>
    <message>
        <source>none at all</source>
        <translation>никаких</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Your own settings</source>
        <translation>Свои настройки</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Выбор картинки</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Картинки (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Empty, in %Ln place(s)</source>
        <translation>
            <numerusform>Пусто, %Ln место</numerusform>
            <numerusform>Пусто, %Ln места</numerusform>
            <numerusform>Пусто, %Ln мест</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tile %1, in %Ln place(s)</source>
        <translation>
            <numerusform>Тайл %1, %Ln место</numerusform>
            <numerusform>Тайл %1, %Ln места</numerusform>
            <numerusform>Тайл %1, %Ln мест</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Layer:</source>
        <translation>С&amp;лой:</translation>
    </message>
    <message>
        <source>Solid &amp;tiles:</source>
        <translation>Сплошные &amp;тайлы:</translation>
    </message>
    <message>
        <source>&amp;Algorithm:</source>
        <translation>&amp;Алгоритм:</translation>
    </message>
    <message>
        <source>&amp;Entrances:</source>
        <translation>В&amp;ходы:</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Сложность:</translation>
    </message>
    <message>
        <source>any</source>
        <translation>любая</translation>
    </message>
    <message>
        <source>&amp;Loops:</source>
        <translation>&amp;Циклы:</translation>
    </message>
    <message>
        <source>Keep the rules of a &amp;micromouse contest</source>
        <translation>По &amp;правилам micromouse</translation>
    </message>
    <message>
        <source>% of the walls removed</source>
        <translation>% стен убрано</translation>
    </message>
    <message>
        <source>The grade is met as far as the shape allows.</source>
        <translation>Сложность соблюдается, насколько позволяет форма.</translation>
    </message>
    <message>
        <source>Write a Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Что создать:</translation>
    </message>
    <message>
        <source>Pupils: statement, starters and self-check</source>
        <translation>Условие, заготовки и самопроверка для учеников</translation>
    </message>
    <message>
        <source>Your own &amp;words:</source>
        <translation>Ваш &amp;текст:</translation>
    </message>
    <message>
        <source>They open the statement: when it is due, for example.</source>
        <translation>С него начнётся условие. Здесь можно указать срок сдачи.</translation>
    </message>
    <message>
        <source>Use this &amp;document&apos;s boards as examples and tests</source>
        <translation>Взять доски этого &amp;документа в примеры и тесты</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>Проверка работ класса</translation>
    </message>
    <message>
        <source>Solutions:</source>
        <translation>Решения:</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>З&amp;адание:</translation>
    </message>
    <message>
        <source>The robot&apos;s task that is open</source>
        <translation>Открытое задание для Робота</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>&amp;Шкала:</translation>
    </message>
    <message>
        <source>Programs &amp;read:</source>
        <translation>&amp;Формат ввода:</translation>
    </message>
    <message>
        <source>Whatever each expects</source>
        <translation>Подобрать для каждой программы</translation>
    </message>
    <message>
        <source>&amp;Function to call:</source>
        <translation>Имя ф&amp;ункции:</translation>
    </message>
    <message>
        <source>It is found unless you name it</source>
        <translation>Если не указать, найдётся сама</translation>
    </message>
    <message>
        <source>Test on this &amp;document&apos;s boards too</source>
        <translation>Проверять и на досках этого &amp;документа</translation>
    </message>
    <message>
        <source>0 to 2, as in the exam</source>
        <translation>От 0 до 2, как на экзамене</translation>
    </message>
    <message>
        <source>Mark and Comment</source>
        <translation>Оценка и комментарий</translation>
    </message>
    <message>
        <source>Pupil:</source>
        <translation>Ученик:</translation>
    </message>
    <message>
        <source>&amp;Mark:</source>
        <translation>&amp;Оценка:</translation>
    </message>
    <message>
        <source>%1, by the tests</source>
        <translation>%1, по тестам</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>&amp;Комментарий:</translation>
    </message>
    <message>
        <source>4:80 gives the mark 4 for 80% of the tests or more.</source>
        <translation>4:80 значит, что четвёрка ставится от 80 % тестов.</translation>
    </message>
    <message>
        <source>Ctrl+Z undoes any change. Help › Manual takes you through whole jobs, step by step.</source>
        <translation>Ctrl+Z отменяет любую правку. В меню «Справка › Руководство» есть пошаговые инструкции.</translation>
    </message>
    <message>
        <source>The exercise</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>В&amp;ыбрать…</translation>
    </message>
    <message>
        <source>&amp;No List</source>
        <translation>&amp;Без списка</translation>
    </message>
    <message>
        <source>Class list:</source>
        <translation>Список класса:</translation>
    </message>
    <message>
        <source>Names, the term&apos;s gradebook, or Moodle&apos;s worksheet</source>
        <translation>Имена, ведомость за четверть или ведомость Moodle</translation>
    </message>
    <message>
        <source>Choose the Class List</source>
        <translation>Выбор списка класса</translation>
    </message>
    <message>
        <source>Lists and tables</source>
        <translation>Списки и таблицы</translation>
    </message>
    <message>
        <source>The robot&apos;s task that was saved with the marks</source>
        <translation>Задача для Робота, сохранённая с оценками</translation>
    </message>
    <message>
        <source>2 points count as 100%, and 1 point as 50%.</source>
        <translation>2 балла считаются за 100%, а 1 балл — за 50%.</translation>
    </message>
    <message>
        <source>You wrote this before the work or the task changed. Keep what still holds, and clear the rest.</source>
        <translation>Вы написали это до того, как изменилась работа или задача. Оставьте то, что по-прежнему верно, а остальное сотрите.</translation>
    </message>
    <message>
        <source>Mend a Copy of the Program</source>
        <translation>Исправить копию программы</translation>
    </message>
    <message>
        <source>The mended copy is tested in place of %1, and that file stays as it is.</source>
        <translation>Исправленная копия проверяется вместо %1, а сам файл не меняется.</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Что пошло не так</translation>
    </message>
    <message>
        <source>&amp;Go Back to the Pupil&apos;s Text</source>
        <translation>&amp;Вернуть текст ученика</translation>
    </message>
    <message>
        <source>Which Is Which</source>
        <translation>Что это значит</translation>
    </message>
    <message>
        <source>The program always answers with one of these two texts. Which one says that the sudoku is valid?</source>
        <translation>Программа всегда отвечает одним из двух текстов. Какой из них означает, что в судоку нет ошибок?</translation>
    </message>
    <message>
        <source>Do &amp;Not Run</source>
        <translation>&amp;Не запускать</translation>
    </message>
    <message>
        <source>Without one, these programs can read, change and send your files. Run only those that you trust.</source>
        <translation>Без неё эти программы смогут читать, менять и отправлять ваши файлы. Запускайте только те, которым доверяете.</translation>
    </message>
    <message>
        <source>&amp;Run Without a Sandbox</source>
        <translation>&amp;Запустить без песочницы</translation>
    </message>
    <message>
        <source>All the robot&apos;s tasks in this document (%1)</source>
        <translation>Все задачи для Робота в этом документе (%1)</translation>
    </message>
    <message>
        <source>Turned &amp;variants:</source>
        <translation>Повёрнутых ва&amp;риантов:</translation>
    </message>
    <message>
        <source>Lay the Grid over the Picture</source>
        <translation>Сетка поверх картинки</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze, or drag inside to move the grid. With the keyboard, 1 to 4 pick a corner, and the arrows move it.</source>
        <translation>Перетащите четыре угла в углы лабиринта или двигайте всю сетку за середину. Клавиши от 1 до 4 выбирают угол, а стрелки двигают его.</translation>
    </message>
    <message>
        <source>Keep the grid &amp;upright</source>
        <translation>Сетка без &amp;перекоса</translation>
    </message>
    <message>
        <source>&amp;Read the walls</source>
        <translation>&amp;Распознать стены</translation>
    </message>
    <message>
        <source>Walls are whole &amp;cells</source>
        <translation>Стены — целые &amp;клетки</translation>
    </message>
    <message>
        <source>O&amp;pacity, %:</source>
        <translation>&amp;Яркость, %:</translation>
    </message>
    <message>
        <source>The walls agree with the picture.</source>
        <translation>Стены совпадают с картинкой.</translation>
    </message>
    <message numerus="yes">
        <source>The marks show %Ln place(s) in doubt. Fit the grid better, or mend them afterwards.</source>
        <translation>
            <numerusform>Отмечено %Ln сомнительное место. Наложите сетку точнее или поправьте стены потом.</numerusform>
            <numerusform>Отмечено %Ln сомнительных места. Наложите сетку точнее или поправьте стены потом.</numerusform>
            <numerusform>Отмечено %Ln сомнительных мест. Наложите сетку точнее или поправьте стены потом.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid of up to %1 cells a side can be read here.</source>
        <translation>Здесь распознаётся сетка до %1 клеток по стороне.</translation>
    </message>
    <message>
        <source>Space:</source>
        <translation>Пробел:</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>стена</translation>
    </message>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>финиш</translation>
    </message>
    <message>
        <source>free</source>
        <translation>свободно</translation>
    </message>
    <message>
        <source>&amp;Rings:</source>
        <translation>&amp;Колец:</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Lesson: the maze</source>
        <translation>Урок: лабиринт</translation>
    </message>
    <message>
        <source>Lesson: the rook</source>
        <translation>Урок: ладья</translation>
    </message>
    <message>
        <source>Lesson: the sudoku</source>
        <translation>Урок: судоку</translation>
    </message>
    <message>
        <source>Maze 7×5</source>
        <translation>Лабиринт 7×5</translation>
    </message>
    <message>
        <source>Maze 4×3</source>
        <translation>Лабиринт 4×3</translation>
    </message>
    <message>
        <source>Maze 5×2</source>
        <translation>Лабиринт 5×2</translation>
    </message>
    <message>
        <source>Rook in the middle</source>
        <translation>Ладья в центре</translation>
    </message>
    <message>
        <source>Rook in a corner</source>
        <translation>Ладья в углу</translation>
    </message>
    <message>
        <source>Rook behind bishops</source>
        <translation>Ладья за слонами</translation>
    </message>
    <message>
        <source>Sudoku without conflicts</source>
        <translation>Судоку без конфликтов</translation>
    </message>
    <message>
        <source>Sudoku with a column conflict</source>
        <translation>Судоку с конфликтом в столбце</translation>
    </message>
    <message>
        <source>Sudoku with a box conflict</source>
        <translation>Судоку с конфликтом в блоке</translation>
    </message>
    <message>
        <source>Twelve tasks for the robot</source>
        <translation>Двенадцать задач для Робота</translation>
    </message>
    <message>
        <source>Thirty exam tasks</source>
        <translation>Тридцать задач ОГЭ</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Expected:</source>
        <translation>Ожидалось:</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>ответа нет</translation>
    </message>
    <message>
        <source>Got:</source>
        <translation>Получено:</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Tests passed:</source>
        <translation>Пройдено тестов:</translation>
    </message>
    <message>
        <source>This is the simplest board on which the program fails.</source>
        <translation>Вот самый простой пример, на котором программа ошибается.</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>Вероятная причина:</translation>
    </message>
    <message>
        <source>The program printed:</source>
        <translation>Программа вывела:</translation>
    </message>
    <message>
        <source>Mark:</source>
        <translation>Оценка:</translation>
    </message>
    <message>
        <source>The teacher&apos;s comment:</source>
        <translation>Комментарий учителя:</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>The teacher has yet to look at your work.</source>
        <translation>Учитель ещё посмотрит вашу работу.</translation>
    </message>
    <message>
        <source>The teacher mended the program before it was tested.</source>
        <translation>Перед проверкой учитель исправил программу.</translation>
    </message>
    <message>
        <source>The field has %1×%2 cells, and this is a part of it.</source>
        <translation>Размер поля — %1×%2 клеток, и здесь показана его часть.</translation>
    </message>
</context>
<context>
    <name>FigurePairs</name>
    <message>
        <source>mouse and cheese</source>
        <translation>мышка и сыр</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese.</source>
        <translation>Помоги мышке найти сыр.</translation>
    </message>
    <message>
        <source>rocket and planet</source>
        <translation>ракета и планета</translation>
    </message>
    <message>
        <source>Fly the rocket to the planet.</source>
        <translation>Проведи ракету к планете.</translation>
    </message>
    <message>
        <source>rabbit and carrot</source>
        <translation>зайчик и морковка</translation>
    </message>
    <message>
        <source>Help the rabbit hop to the carrot.</source>
        <translation>Помоги зайчику добраться до морковки.</translation>
    </message>
    <message>
        <source>bee and flower</source>
        <translation>пчела и цветок</translation>
    </message>
    <message>
        <source>Show the bee the way to the flower.</source>
        <translation>Покажи пчеле дорогу к цветку.</translation>
    </message>
    <message>
        <source>boat and island</source>
        <translation>кораблик и остров</translation>
    </message>
    <message>
        <source>Sail the boat to the island.</source>
        <translation>Приведи кораблик к острову.</translation>
    </message>
    <message>
        <source>dog and bone</source>
        <translation>собака и косточка</translation>
    </message>
    <message>
        <source>Help the dog find the bone.</source>
        <translation>Помоги собаке найти косточку.</translation>
    </message>
    <message>
        <source>cat and yarn</source>
        <translation>кошка и клубок</translation>
    </message>
    <message>
        <source>Help the cat catch the ball of yarn.</source>
        <translation>Помоги кошке поймать клубок.</translation>
    </message>
    <message>
        <source>monkey and banana</source>
        <translation>обезьянка и банан</translation>
    </message>
    <message>
        <source>Help the monkey reach the banana.</source>
        <translation>Помоги обезьянке достать банан.</translation>
    </message>
    <message>
        <source>car and house</source>
        <translation>машина и дом</translation>
    </message>
    <message>
        <source>Drive the car home.</source>
        <translation>Проведи машину к дому.</translation>
    </message>
    <message>
        <source>bear and honey</source>
        <translation>медведь и мёд</translation>
    </message>
    <message>
        <source>Lead the bear to the honey.</source>
        <translation>Отведи медведя к мёду.</translation>
    </message>
    <message>
        <source>bird and nest</source>
        <translation>птичка и гнездо</translation>
    </message>
    <message>
        <source>Help the bird fly back to the nest.</source>
        <translation>Помоги птичке вернуться в гнездо.</translation>
    </message>
    <message>
        <source>hedgehog and apple</source>
        <translation>ёжик и яблоко</translation>
    </message>
    <message>
        <source>Help the hedgehog find the apple.</source>
        <translation>Помоги ёжику найти яблоко.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>heart</source>
        <translation>сердце</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>круг</translation>
    </message>
    <message>
        <source>star</source>
        <translation>звезда</translation>
    </message>
    <message>
        <source>house</source>
        <translation>домик</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>ёлка</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>рыба</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>кот</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>шестиугольник</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>треугольник</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Домашнее задание: %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
</context>
<context>
    <name>Judges</name>
    <message>
        <source>Create a problem, and paste statement.txt as its legend.</source>
        <translation>Создайте задачу и вставьте statement.txt в её условие.</translation>
    </message>
    <message>
        <source>Add each file in tests that has no suffix as a test, in the order of the names. The first %1 are the examples.</source>
        <translation>Добавьте как тесты все файлы без расширения из папки tests, по порядку имён. Примеров в начале: %1.</translation>
    </message>
    <message>
        <source>Add check.py as the checker, and solutions/accepted.py as the main solution. Both are in Python 3.</source>
        <translation>Добавьте check.py как чекер, а solutions/accepted.py как основное решение. Оба написаны на Python 3.</translation>
    </message>
    <message>
        <source>Copy this folder into the contest&apos;s folder of problems, and make check.py executable.</source>
        <translation>Скопируйте эту папку в каталог задач турнира и сделайте check.py исполняемым.</translation>
    </message>
    <message>
        <source>Put these lines into the problem&apos;s section of serve.cfg. Without use_corr the checker gets no answer to compare with.</source>
        <translation>Добавьте эти строки в раздел задачи в serve.cfg. Без use_corr чекер не получит правильный ответ.</translation>
    </message>
    <message>
        <source>Give this folder a name that has only lower-case Latin letters and digits. It becomes the problem&apos;s id.</source>
        <translation>Назовите эту папку только строчными латинскими буквами и цифрами. Это имя станет идентификатором задачи.</translation>
    </message>
    <message>
        <source>Run verifyproblem on the folder, and then upload it as a zip.</source>
        <translation>Проверьте папку командой verifyproblem и загрузите её в виде zip-архива.</translation>
    </message>
    <message>
        <source>In the course&apos;s question bank, choose Import and the Moodle XML format.</source>
        <translation>В банке вопросов курса выберите «Импорт» и формат Moodle XML.</translation>
    </message>
    <message>
        <source>Import question.xml. The site needs the question type CodeRunner, with Python 3.</source>
        <translation>Импортируйте question.xml. На сайте нужен тип вопроса CodeRunner с Python 3.</translation>
    </message>
    <message>
        <source>How to install this problem</source>
        <translation>Как установить эту задачу</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Title and Notes</source>
        <translation>Заголовок и заметки</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Заголовок:</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>За&amp;метки:</translation>
    </message>
    <message>
        <source>Edit Title and Notes</source>
        <translation>Изменить заголовок и заметки</translation>
    </message>
    <message>
        <source>Add Board</source>
        <translation>Добавить доску</translation>
    </message>
    <message>
        <source>D&amp;uplicate Board</source>
        <translation>Ду&amp;блировать доску</translation>
    </message>
    <message>
        <source>Duplicate Board</source>
        <translation>Дублировать доску</translation>
    </message>
    <message>
        <source>&amp;Delete Board</source>
        <translation>&amp;Удалить доску</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>Удалить доску</translation>
    </message>
    <message>
        <source>Move Board &amp;Earlier</source>
        <translation>Переместить доску &amp;выше</translation>
    </message>
    <message>
        <source>Move Board</source>
        <translation>Переместить доску</translation>
    </message>
    <message>
        <source>Move Board &amp;Later</source>
        <translation>Переместить доску &amp;ниже</translation>
    </message>
    <message>
        <source>&amp;Copy Board to a New Tab</source>
        <translation>&amp;Копировать доску в новую вкладку</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Доска %1</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Предыдущая доска</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Следующая доска</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить %1</translation>
    </message>
    <message>
        <source>Copy A&amp;s</source>
        <translation>Копировать к&amp;ак</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>&amp;Rook Board</source>
        <translation>&amp;Доска с ладьёй</translation>
    </message>
    <message>
        <source>&amp;Sudoku</source>
        <translation>&amp;Судоку</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Со&amp;здать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Экспорт рисунка…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>З&amp;акрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>&amp;Help and Keys…</source>
        <translation>&amp;Справка и клавиши…</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>&amp;О программе Gridwright</translation>
    </message>
    <message>
        <source>About Gridwright</source>
        <translation>О программе Gridwright</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;библиотеке Qt</translation>
    </message>
    <message>
        <source>Test Again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>Готовые &amp;уроки</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Листы с заданиями…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Показ</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>Скрывать &amp;ответы</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>Впер&amp;ёд</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>Copy the Findin&amp;gs</source>
        <translation>&amp;Копировать разбор</translation>
    </message>
    <message>
        <source>Show the answer on the board (G)</source>
        <translation>Показать ответ на доске (G)</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>&amp;Шире</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>&amp;Уже</translation>
    </message>
    <message>
        <source>More Room for the &amp;Text</source>
        <translation>Больше места &amp;тексту</translation>
    </message>
    <message>
        <source>More Room for the &amp;Answer</source>
        <translation>Больше места &amp;ответу</translation>
    </message>
    <message>
        <source>&amp;Usual Sizes</source>
        <translation>Обычные &amp;размеры</translation>
    </message>
    <message>
        <source>C&amp;odes</source>
        <translation>Код&amp;ы</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Умен&amp;ьшить</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Вписать в окно</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Боковая панель</translation>
    </message>
    <message>
        <source>Open As…</source>
        <translation>Открыть как…</translation>
    </message>
    <message>
        <source>&amp;Booklet…</source>
        <translation>Кни&amp;жка лабиринтов…</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>&amp;Начальная страница</translation>
    </message>
    <message>
        <source>&amp;Show the Side Panel</source>
        <translation>&amp;Показывать панель</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>Файл %1 не открыт.</translation>
    </message>
    <message>
        <source>Save the Program</source>
        <translation>Сохранить программу</translation>
    </message>
    <message>
        <source>program</source>
        <translation>программа</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Файл %1 сохранён.</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>Файл %1 не сохранён.</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>Добавление обстановки</translation>
    </message>
    <message>
        <source>Set or Clear a &amp;Breakpoint</source>
        <translation>Поставить или снять &amp;точку останова</translation>
    </message>
    <message>
        <source>Go Between Program and Field</source>
        <translation>Перейти между программой и полем</translation>
    </message>
    <message>
        <source>&amp;Open a Program…</source>
        <translation>&amp;Открыть программу…</translation>
    </message>
    <message>
        <source>Open a Program</source>
        <translation>Открыть программу</translation>
    </message>
    <message>
        <source>Open a &amp;Micromouse Solver&apos;s Folder…</source>
        <translation>Открыть папку с программой м&amp;икромыши…</translation>
    </message>
    <message>
        <source>Save the &amp;Program As…</source>
        <translation>Со&amp;хранить программу как…</translation>
    </message>
    <message>
        <source>&amp;Add a Field to the Task</source>
        <translation>&amp;Добавить обстановку к заданию</translation>
    </message>
    <message>
        <source>Keep the View</source>
        <translation>Запомнить вид</translation>
    </message>
    <message>
        <source>This board will now open with these overlays, this zoom and this step.</source>
        <translation>Теперь эта доска будет открываться с теми же слоями, в том же масштабе и на том же шаге.</translation>
    </message>
    <message>
        <source>Forget the View</source>
        <translation>Забыть вид</translation>
    </message>
    <message>
        <source>&amp;Keep This View with the Board</source>
        <translation>Запо&amp;мнить вид этой доски</translation>
    </message>
    <message>
        <source>&amp;Write a Homework…</source>
        <translation>&amp;Составить задание…</translation>
    </message>
    <message>
        <source>Mark a &amp;Folder…</source>
        <translation>Проверить &amp;папку…</translation>
    </message>
    <message>
        <source>Mark an &amp;Archive…</source>
        <translation>Проверить &amp;архив…</translation>
    </message>
    <message>
        <source>&amp;Mark and Comment…</source>
        <translation>&amp;Оценка и комментарий…</translation>
    </message>
    <message>
        <source>&amp;Scale and Options…</source>
        <translation>&amp;Шкала и параметры…</translation>
    </message>
    <message>
        <source>Save Each &amp;Pupil&apos;s Feedback…</source>
        <translation>Сохранить отзывы &amp;ученикам…</translation>
    </message>
    <message>
        <source>Save All the &amp;Verdicts…</source>
        <translation>Сохранить все &amp;результаты…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Co&amp;mpare With…</source>
        <translation>С&amp;равнить с…</translation>
    </message>
    <message>
        <source>Back to &amp;Editing</source>
        <translation>Вер&amp;нуться к правке</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Инструмент</translation>
    </message>
    <message>
        <source>&amp;Boards of the Document</source>
        <translation>&amp;Доски документа</translation>
    </message>
    <message>
        <source>Add a &amp;Maze…</source>
        <translation>Добавить &amp;лабиринт…</translation>
    </message>
    <message>
        <source>Add a &amp;Rook Board</source>
        <translation>&amp;Добавить доску с ладьёй</translation>
    </message>
    <message>
        <source>Add a &amp;Sudoku</source>
        <translation>Д&amp;обавить судоку</translation>
    </message>
    <message>
        <source>T&amp;itle and Notes…</source>
        <translation>&amp;Заголовок и заметки…</translation>
    </message>
    <message>
        <source>Discard Un&amp;finished Text</source>
        <translation>Отбросить &amp;незаконченный текст</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>&amp;Ответ</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Рисунок</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Вы&amp;резать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Blank Maze</source>
        <translation>&amp;Пустой лабиринт</translation>
    </message>
    <message>
        <source>&amp;Maze to Print or Play…</source>
        <translation>&amp;Лабиринт для печати или игры…</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Открыть п&amp;ример</translation>
    </message>
    <message>
        <source>&amp;Codes and Graph</source>
        <translation>&amp;Коды и граф</translation>
    </message>
    <message>
        <source>&amp;Walls and Route</source>
        <translation>&amp;Стены и путь</translation>
    </message>
    <message>
        <source>Trace a &amp;Picture…</source>
        <translation>Обвести &amp;картинку…</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Следующая вкладка</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Предыдущая вкладка</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Показывать</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Пере&amp;йти</translation>
    </message>
    <message>
        <source>Chec&amp;k an Answer</source>
        <translation>Провер&amp;ить ответ</translation>
    </message>
    <message>
        <source>Watch the Program</source>
        <translation>Следить за программой</translation>
    </message>
    <message>
        <source>&amp;Homework</source>
        <translation>&amp;Домашнее задание</translation>
    </message>
    <message>
        <source>Save the Grade&amp;book…</source>
        <translation>Сохранить оценки для &amp;журнала…</translation>
    </message>
    <message>
        <source>&amp;Test a Program…</source>
        <translation>Провери&amp;ть программу…</translation>
    </message>
    <message>
        <source>F&amp;orget the Kept View</source>
        <translation>&amp;Забыть вид этой доски</translation>
    </message>
    <message>
        <source>&amp;Step Through</source>
        <translation>По &amp;шагам</translation>
    </message>
    <message>
        <source>&amp;Next Algorithm</source>
        <translation>&amp;Следующий алгоритм</translation>
    </message>
    <message>
        <source>Pla&amp;y or Pause</source>
        <translation>Пус&amp;к или пауза</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Медленнее</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Быстрее</translation>
    </message>
    <message>
        <source>F&amp;irst Step</source>
        <translation>Пер&amp;вый шаг</translation>
    </message>
    <message>
        <source>Last St&amp;ep</source>
        <translation>После&amp;дний шаг</translation>
    </message>
    <message>
        <source>&amp;Predict the Answer</source>
        <translation>&amp;Предсказать ответ</translation>
    </message>
    <message>
        <source>&amp;Draw from the Strings</source>
        <translation>&amp;Нарисовать по строкам</translation>
    </message>
    <message>
        <source>&amp;Check the Attempt</source>
        <translation>Пров&amp;ерить попытку</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Показ в классе</translation>
    </message>
    <message>
        <source>&amp;Algorithms</source>
        <translation>&amp;Алгоритмы</translation>
    </message>
    <message>
        <source>Pra&amp;ctice</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>&amp;Выполнить или приостановить</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>&amp;Check on All Fields</source>
        <translation>&amp;Проверить во всех обстановках</translation>
    </message>
    <message>
        <source>&amp;Drive by Hand</source>
        <translation>&amp;Управлять вручную</translation>
    </message>
    <message>
        <source>&amp;Write the Moves as the Program</source>
        <translation>&amp;Записать ходы как программу</translation>
    </message>
    <message>
        <source>Show the T&amp;eacher&apos;s Solution</source>
        <translation>Показать &amp;решение учителя</translation>
    </message>
    <message>
        <source>&amp;Robot</source>
        <translation>&amp;Робот</translation>
    </message>
    <message>
        <source>Pro&amp;gram the Robot</source>
        <translation>Про&amp;грамма для робота</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Найти команду…</translation>
    </message>
    <message>
        <source>Men&amp;d a Copy of the Program…</source>
        <translation>Исправить копи&amp;ю программы…</translation>
    </message>
    <message>
        <source>Say Which Answer &amp;Is Which…</source>
        <translation>Указать, &amp;что значат ответы…</translation>
    </message>
    <message>
        <source>Wh&amp;o Is Who…</source>
        <translation>Кто ест&amp;ь кто…</translation>
    </message>
    <message>
        <source>Add a &amp;Later Hand-In…</source>
        <translation>Добавить сданное поз&amp;же…</translation>
    </message>
    <message>
        <source>Turn the Task</source>
        <translation>Поворот задачи</translation>
    </message>
    <message>
        <source>The task was not turned.</source>
        <translation>Задача не повёрнута.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Сдать работу</translation>
    </message>
    <message>
        <source>Your first and last &amp;name:</source>
        <translation>Ваши &amp;фамилия и имя:</translation>
    </message>
    <message>
        <source>Send the file %1 to your teacher.</source>
        <translation>Отправьте учителю файл %1.</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>Сдать р&amp;аботу…</translation>
    </message>
    <message>
        <source>&amp;Unknowns of the Task…</source>
        <translation>Н&amp;еизвестные в задаче…</translation>
    </message>
    <message>
        <source>&amp;Turn the Task</source>
        <translation>Повернут&amp;ь задачу</translation>
    </message>
    <message>
        <source>M&amp;irror the Task</source>
        <translation>Отразить зада&amp;чу</translation>
    </message>
    <message>
        <source>&amp;New Field for the Robot</source>
        <translation>&amp;Новое поле для Робота</translation>
    </message>
    <message>
        <source>Reset the Micromouse</source>
        <translation>Вернуть микромышь на старт</translation>
    </message>
    <message>
        <source>Insert a Command…</source>
        <translation>Вставить команду…</translation>
    </message>
    <message>
        <source>Move or Fade the Picture…</source>
        <translation>Сдвинуть или осветлить картинку…</translation>
    </message>
    <message>
        <source>Make the Page &amp;Again</source>
        <translation>Создать страницу &amp;заново</translation>
    </message>
    <message>
        <source>&amp;Figures on the Page…</source>
        <translation>&amp;Герои на странице…</translation>
    </message>
    <message>
        <source>&amp;Design…</source>
        <translation>&amp;Оформление…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Сохранить в PDF…</translation>
    </message>
    <message>
        <source>&amp;Print the Book…</source>
        <translation>&amp;Напечатать книжку…</translation>
    </message>
    <message>
        <source>This Boo&amp;k</source>
        <translation>Эта книжка</translation>
    </message>
    <message>
        <source>Gridwright %1

An editor for wall mazes, rook boards and sudokus.

Its own code is under the MIT licence. This program is linked with QScintilla, and so may be passed on under the GNU General Public License, version 3. It comes with no warranty. Each package has the licences, and the source in gridwright-%1-source.tar.xz.</source>
        <translation>Gridwright %1

Редактор лабиринтов, досок с ладьёй и судоку.

Его собственный код распространяется по лицензии MIT. Программа собрана с QScintilla, поэтому передавать её можно на условиях GNU General Public License версии 3. Гарантий нет. В каждом пакете есть лицензии и исходный код в файле gridwright-%1-source.tar.xz.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>white king</source>
        <translation>белый король</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>белый ферзь</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>белый конь</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>белая пешка</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>чёрный король</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>чёрный ферзь</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>чёрная ладья</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>чёрный слон</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>чёрный конь</translation>
    </message>
    <message>
        <source>%1 is in the top row, so there is no cell above it.</source>
        <translation>Клетка %1 в верхнем ряду, над ней клеток нет.</translation>
    </message>
    <message>
        <source>%1 is in the last column, so there is no cell to its right.</source>
        <translation>Клетка %1 в последнем столбце, справа клеток нет.</translation>
    </message>
    <message>
        <source>Corner %1 has code %2, without R, so the way up is open: %3.</source>
        <translation>Код угла %1 — %2, без R: путь вверх открыт, ребро %3.</translation>
    </message>
    <message>
        <source>Corner %1 has code %2, without U, so the way right is open: %3.</source>
        <translation>Код угла %1 — %2, без U: путь вправо открыт, ребро %3.</translation>
    </message>
    <message>
        <source>Corner %1 has code %2, with R, so a wall closes the way up.</source>
        <translation>Код угла %1 — %2, в нём есть R: путь вверх закрыт стеной.</translation>
    </message>
    <message>
        <source>Corner %1 has code %2, with U, so a wall closes the way right.</source>
        <translation>Код угла %1 — %2, в нём есть U: путь вправо закрыт стеной.</translation>
    </message>
    <message>
        <source>The rook stands on %1, and looks along four rays.</source>
        <translation>Ладья стоит на %1 и смотрит вдоль четырёх лучей.</translation>
    </message>
    <message>
        <source>The first ray goes up from %1.</source>
        <translation>Первый луч идёт от %1 вверх.</translation>
    </message>
    <message>
        <source>The second ray goes right from %1.</source>
        <translation>Второй луч идёт от %1 вправо.</translation>
    </message>
    <message>
        <source>The third ray goes down from %1.</source>
        <translation>Третий луч идёт от %1 вниз.</translation>
    </message>
    <message>
        <source>The last ray goes left from %1.</source>
        <translation>Последний луч идёт от %1 влево.</translation>
    </message>
    <message>
        <source>The board ends after %1, and so does the ray.</source>
        <translation>За полем %1 доска кончается, а с ней и луч.</translation>
    </message>
    <message>
        <source>%1 is empty, so the ray goes on.</source>
        <translation>Поле %1 пусто, луч идёт дальше.</translation>
    </message>
    <message>
        <source>The first piece on this ray is the pawn on %1, so it is attacked.</source>
        <translation>Первая фигура на этом луче — пешка на %1, она под ударом.</translation>
    </message>
    <message>
        <source>The bishop on %1 stops the ray and shields all behind it.</source>
        <translation>Слон на %1 останавливает луч и закрывает всё, что за ним.</translation>
    </message>
    <message numerus="yes">
        <source>All four rays are done: the rook attacks %n pawn(s).</source>
        <translation>
            <numerusform>Все четыре луча пройдены: ладья бьёт %n пешку.</numerusform>
            <numerusform>Все четыре луча пройдены: ладья бьёт %n пешки.</numerusform>
            <numerusform>Все четыре луча пройдены: ладья бьёт %n пешек.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nine rows, nine columns and nine boxes are checked, each with a set of its own.</source>
        <translation>Проверяем девять строк, девять столбцов и девять блоков, каждый раз с новым множеством.</translation>
    </message>
    <message>
        <source>Now %1, with an empty set.</source>
        <translation>Теперь %1; множество пусто.</translation>
    </message>
    <message>
        <source>%1 is new to this set, so it goes in.</source>
        <translation>Цифры %1 в множестве ещё нет, добавляем её.</translation>
    </message>
    <message>
        <source>%1 is in the set already, from %2: a conflict.</source>
        <translation>Цифра %1 уже есть в множестве, она из %2: это конфликт.</translation>
    </message>
    <message>
        <source>No set met a digit twice, so the answer is True.</source>
        <translation>Ни в одном множестве цифра не повторилась, ответ — True.</translation>
    </message>
    <message>
        <source>A set met a digit twice, so the answer is False.</source>
        <translation>Нашлась повторная цифра, ответ — False.</translation>
    </message>
    <message>
        <source>Nothing new is next to %1, so the path takes a step back.</source>
        <translation>Рядом с %1 нет новых клеток, отступаем на шаг.</translation>
    </message>
    <message>
        <source>It starts at a random cell, %1.</source>
        <translation>Начинаем со случайной клетки, %1.</translation>
    </message>
    <message>
        <source>%1 is unvisited, so the wall to it falls.</source>
        <translation>В клетке %1 мы ещё не были, убираем стену к ней.</translation>
    </message>
    <message>
        <source>%1 is drawn from the frontier and joins the maze at %2.</source>
        <translation>Берём %1 из клеток, соседних с лабиринтом, и присоединяем к лабиринту через %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are not connected yet, so the wall between them falls.</source>
        <translation>Клетки %1 и %2 ещё не связаны, убираем стену между ними.</translation>
    </message>
    <message>
        <source>%1 and %2 are connected already, so their wall stays: without it there would be a loop.</source>
        <translation>Клетки %1 и %2 уже связаны, стена остаётся: без неё возник бы цикл.</translation>
    </message>
    <message>
        <source>At first the maze is only the middle cell, %1.</source>
        <translation>Сначала лабиринт состоит из одной средней клетки, %1.</translation>
    </message>
    <message>
        <source>The walk has met the maze, so %1 joins by its last exit.</source>
        <translation>Случайный путь дошёл до лабиринта; присоединяем %1 через её последний выход.</translation>
    </message>
    <message>
        <source>The walk is back at %1, so its loop is forgotten.</source>
        <translation>Случайный путь вернулся в %1, стираем петлю.</translation>
    </message>
    <message>
        <source>The walk wanders on to %1.</source>
        <translation>Случайный путь идёт дальше, в %1.</translation>
    </message>
    <message>
        <source>This room is a corridor one cell wide, so it is done.</source>
        <translation>Эта комната — коридор шириной в клетку, она готова.</translation>
    </message>
    <message>
        <source>A wall splits the room, with one door between %1 and %2.</source>
        <translation>Стена делит комнату; единственная дверь — между %1 и %2.</translation>
    </message>
    <message>
        <source>The path begins at the start, %1.</source>
        <translation>Путь начинается со старта, %1.</translation>
    </message>
    <message>
        <source>%1 has not been seen, so the path goes on there.</source>
        <translation>В клетке %1 мы ещё не были, идём туда.</translation>
    </message>
    <message>
        <source>The path has shrunk to nothing, so no goal can be reached.</source>
        <translation>Мы вернулись на старт, и идти больше некуда: до финиша не дойти.</translation>
    </message>
    <message numerus="yes">
        <source>The path reaches a goal in %n step(s); with loops, it need not be the shortest.</source>
        <translation>
            <numerusform>Путь привёл к финишу за %n шаг; если есть циклы, он может быть не кратчайшим.</numerusform>
            <numerusform>Путь привёл к финишу за %n шага; если есть циклы, он может быть не кратчайшим.</numerusform>
            <numerusform>Путь привёл к финишу за %n шагов; если есть циклы, он может быть не кратчайшим.</numerusform>
        </translation>
    </message>
    <message>
        <source>The robot sees only the wall before it, and keeps its right hand on the wall.</source>
        <translation>Робот видит только стену перед собой и держится за стену правой рукой.</translation>
    </message>
    <message>
        <source>It turns right, to try that side first.</source>
        <translation>Робот поворачивает направо, чтобы начать с этой стороны.</translation>
    </message>
    <message>
        <source>That way was shut, so it turns left.</source>
        <translation>Там была стена, робот поворачивает налево.</translation>
    </message>
    <message>
        <source>The way is open, so it steps to %1.</source>
        <translation>Проход открыт, робот идёт в %1.</translation>
    </message>
    <message numerus="yes">
        <source>The robot has reached a goal in %n step(s).</source>
        <translation>
            <numerusform>Робот дошёл до финиша за %n шаг.</numerusform>
            <numerusform>Робот дошёл до финиша за %n шага.</numerusform>
            <numerusform>Робот дошёл до финиша за %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>From here it would only repeat itself: this wall leads to no goal.</source>
        <translation>Дальше робот пошёл бы по кругу: эта стена к финишу не ведёт.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>no loops</source>
        <translation>циклов нет</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln независимый цикл</numerusform>
            <numerusform>%Ln независимых цикла</numerusform>
            <numerusform>%Ln независимых циклов</numerusform>
        </translation>
    </message>
    <message>
        <source>all cells reachable</source>
        <translation>все клетки достижимы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreachable cell(s)</source>
        <translation>
            <numerusform>%Ln недостижимая клетка</numerusform>
            <numerusform>%Ln недостижимые клетки</numerusform>
            <numerusform>%Ln недостижимых клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>route of %Ln step(s)</source>
        <translation>
            <numerusform>путь в %Ln шаг</numerusform>
            <numerusform>путь в %Ln шага</numerusform>
            <numerusform>путь в %Ln шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>no route to a goal</source>
        <translation>пути к финишу нет</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln тупик</numerusform>
            <numerusform>%Ln тупика</numerusform>
            <numerusform>%Ln тупиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln область</numerusform>
            <numerusform>%Ln области</numerusform>
            <numerusform>%Ln областей</numerusform>
        </translation>
    </message>
    <message>
        <source>perfect maze</source>
        <translation>граф — дерево</translation>
    </message>
    <message>
        <source>no square attacks a pawn</source>
        <translation>пешку не побить ни с одного поля</translation>
    </message>
    <message numerus="yes">
        <source>%n pawn(s) at best</source>
        <translation>
            <numerusform>с лучшего поля — %n пешка</numerusform>
            <numerusform>с лучшего поля — %n пешки</numerusform>
            <numerusform>с лучшего поля — %n пешек</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>лучшие поля: %1</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>решений нет</translation>
    </message>
    <message>
        <source>a grid without conflicts need not be solvable</source>
        <translation>сетка без конфликтов не обязательно решается</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решено</translation>
    </message>
    <message>
        <source>exactly one solution</source>
        <translation>ровно одно решение</translation>
    </message>
    <message numerus="yes">
        <source>%n empty cell(s)</source>
        <translation>
            <numerusform>%n пустая клетка</numerusform>
            <numerusform>%n пустые клетки</numerusform>
            <numerusform>%n пустых клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>несколько решений</translation>
    </message>
    <message numerus="yes">
        <source>two of them differ in %n cell(s)</source>
        <translation>
            <numerusform>два из них различаются в %n клетке</numerusform>
            <numerusform>два из них различаются в %n клетках</numerusform>
            <numerusform>два из них различаются в %n клетках</numerusform>
        </translation>
    </message>
    <message>
        <source>maze %1×%2</source>
        <translation>лабиринт %1×%2</translation>
    </message>
    <message>
        <source>rook board</source>
        <translation>доска с ладьёй</translation>
    </message>
    <message>
        <source>sudoku</source>
        <translation>судоку</translation>
    </message>
    <message>
        <source>%1 stands inside a board; expected a row</source>
        <translation>%1 стоит внутри доски; здесь нужна её строка</translation>
    </message>
    <message>
        <source>this row and the rows above the gap are read as one board</source>
        <translation>эта строка и строки выше пропуска прочитаны как одна доска</translation>
    </message>
    <message>
        <source>this line announces %1 rows and %2 columns, but %3 rows of %4 characters follow</source>
        <translation>здесь объявлен размер: строк — %1, столбцов — %2; но дальше строк — %3, а символов в каждой — %4</translation>
    </message>
    <message>
        <source>this is a %1, but the kind asked for is %2</source>
        <translation>это %1, а запрошен вид %2</translation>
    </message>
    <message>
        <source>these digits could be a maze or a sudoku</source>
        <translation>эти цифры могут быть и лабиринтом, и судоку</translation>
    </message>
    <message>
        <source>found no board; expected the rows of a maze, a rook board or a sudoku</source>
        <translation>доска не найдена; нужны строки лабиринта, доски с ладьёй или судоку</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Двоичный Micromouse</translation>
    </message>
    <message>
        <source>KuMir robot field</source>
        <translation>Обстановка Робота (КуМир)</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Sudoku lines</source>
        <translation>Судоку в одну строку</translation>
    </message>
    <message>
        <source>mms cell list</source>
        <translation>Список клеток mms</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>Таблица с табуляцией</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Таблица CSV</translation>
    </message>
    <message>
        <source>JSON list</source>
        <translation>Список JSON</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Список Python</translation>
    </message>
    <message>
        <source>Micromouse picture</source>
        <translation>Рисунок Micromouse</translation>
    </message>
    <message>
        <source>Block picture</source>
        <translation>Рисунок из блоков</translation>
    </message>
    <message>
        <source>Sudoku candidates</source>
        <translation>Кандидаты судоку</translation>
    </message>
    <message>
        <source>Ruled sudoku</source>
        <translation>Судоку с рамками</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>Список рёбер</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Граф Graphviz</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>this list mixes rows with whole boards</source>
        <translation>в этом списке строки перемешаны с целыми досками</translation>
    </message>
    <message>
        <source>%1 looks like a row, but a quote or a bracket is missing</source>
        <translation>%1 похоже на строку доски, но не хватает кавычки или скобки</translation>
    </message>
    <message>
        <source>titles</source>
        <translation>заголовки</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>заметки</translation>
    </message>
    <message>
        <source>the gaps in the border</source>
        <translation>проёмы в границе</translation>
    </message>
    <message>
        <source>the lines that point out of the maze</source>
        <translation>линии, торчащие из лабиринта</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>the goals</source>
        <translation>финиши</translation>
    </message>
    <message>
        <source>the goal that shares the start&apos;s cell</source>
        <translation>финиш в одной клетке со стартом</translation>
    </message>
    <message>
        <source>painted cells</source>
        <translation>закраска клеток</translation>
    </message>
    <message>
        <source>dots</source>
        <translation>точки</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>буквы</translation>
    </message>
    <message>
        <source>radiation</source>
        <translation>радиация</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>температура</translation>
    </message>
    <message>
        <source>givens</source>
        <translation>закрепление исходных цифр</translation>
    </message>
    <message>
        <source>pencil marks</source>
        <translation>пометки</translation>
    </message>
    <message>
        <source>the text around the boards</source>
        <translation>текст вокруг досок</translation>
    </message>
    <message>
        <source>comments and remarks</source>
        <translation>комментарии и примечания</translation>
    </message>
    <message>
        <source>the other fields, such as ids, ratings and solutions</source>
        <translation>прочие поля, например номера, оценки и решения</translation>
    </message>
    <message>
        <source>which walls are unknown</source>
        <translation>сведения о том, какие стены неизвестны</translation>
    </message>
    <message>
        <source>the way the boards are drawn</source>
        <translation>оформление досок</translation>
    </message>
    <message>
        <source>the format %1 can be written but not read</source>
        <translation>формат %1 можно записать, но нельзя прочитать</translation>
    </message>
    <message>
        <source>the first row is read as rank 8, whatever its label</source>
        <translation>первая строка читается как восьмая горизонталь, как бы она ни была подписана</translation>
    </message>
    <message>
        <source>found the row label %1; expected a number</source>
        <translation>строка подписана %1, а нужно число</translation>
    </message>
    <message>
        <source>found the row label %1; expected %2</source>
        <translation>строка подписана %1, а нужно %2</translation>
    </message>
    <message>
        <source>these column letters have no rows</source>
        <translation>под этими буквами столбцов нет строк</translation>
    </message>
    <message>
        <source>no rows follow this size</source>
        <translation>после этого размера нет строк</translation>
    </message>
    <message>
        <source>this line is read as a row, though it could be the size of the rest</source>
        <translation>это прочитано как строка доски, хотя может быть её размером</translation>
    </message>
    <message>
        <source>cannot tell where the rows end; expected one row a line, or one board a line</source>
        <translation>непонятно, где кончаются строки доски; пишите по одной в строке или по целой доске в строке</translation>
    </message>
    <message>
        <source>this line has separators but no cells</source>
        <translation>в этой строке есть разделители, но нет клеток</translation>
    </message>
    <message>
        <source>the format %1 can be read but not written</source>
        <translation>формат %1 можно прочитать, но нельзя записать</translation>
    </message>
    <message>
        <source>the format %1 cannot hold a %2</source>
        <translation>в формат %1 не записывается %2</translation>
    </message>
    <message>
        <source>the format %1 holds one board, and there are %2; pick one of them</source>
        <translation>формат %1 вмещает одну доску, а их %2; выберите одну</translation>
    </message>
    <message>
        <source>in the format %1 these boards would not reopen as they are; pick another format</source>
        <translation>в формате %1 эти доски не открылись бы такими же; выберите другой</translation>
    </message>
    <message>
        <source>the strings look upside down: the first string should be the bottom row</source>
        <translation>похоже, строки идут в обратном порядке: первой должна быть строка нижнего ряда</translation>
    </message>
    <message numerus="yes">
        <source>found %n line(s) pointing out of the maze, starting at corner %1; such lines change no edge</source>
        <translation>
            <numerusform>из лабиринта торчит %n линия, начиная с угла %1; на рёбра такие линии не влияют</numerusform>
            <numerusform>из лабиринта торчат %n линии, начиная с угла %1; на рёбра такие линии не влияют</numerusform>
            <numerusform>из лабиринта торчат %n линий, начиная с угла %1; на рёбра такие линии не влияют</numerusform>
        </translation>
    </message>
    <message>
        <source>this line stands alone; expected a picture of several lines</source>
        <translation>эта строка стоит отдельно; нужен рисунок из нескольких строк</translation>
    </message>
    <message>
        <source>cells %1 and %2 disagree about the wall between them; the wall is kept</source>
        <translation>клетки %1 и %2 по-разному описывают стену между ними; стена оставлена</translation>
    </message>
    <message>
        <source>expected the field&apos;s size and then the robot&apos;s place</source>
        <translation>нужен размер поля, а за ним положение робота</translation>
    </message>
    <message>
        <source>found %1; expected two whole numbers first</source>
        <translation>найдено %1; в начале нужны два целых числа</translation>
    </message>
    <message>
        <source>cell %1 %2 lies outside the %3×%4 field</source>
        <translation>клетка %1 %2 лежит вне поля %3×%4</translation>
    </message>
    <message>
        <source>the field has no cells; expected at least 1 column and 1 row</source>
        <translation>в поле нет клеток; нужны хотя бы один столбец и один ряд</translation>
    </message>
    <message>
        <source>expected 6 to 9 fields: x y walls painted radiation temperature upper lower dot</source>
        <translation>нужно от 6 до 9 значений: x, y, стены, закраска, радиация, температура, верхняя буква, нижняя буква, точка</translation>
    </message>
    <message>
        <source>this cell is listed a second time; its later marks are kept</source>
        <translation>эта клетка указана повторно; оставлены более поздние метки</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>walls from 0 to 15</source>
        <translation>стены от 0 до 15</translation>
    </message>
    <message>
        <source>one letter, or $ for none</source>
        <translation>одна буква или $, если её нет</translation>
    </message>
    <message>
        <source>found %1; expected %2</source>
        <translation>найдено %1; ожидалось: %2</translation>
    </message>
    <message numerus="yes">
        <source>the file has %n byte(s); a maz file has 256, for 16×16 cells</source>
        <translation>
            <numerusform>в файле %n байт, а в файле maz их 256, на 16×16 клеток</numerusform>
            <numerusform>в файле %n байта, а в файле maz их 256, на 16×16 клеток</numerusform>
            <numerusform>в файле %n байт, а в файле maz их 256, на 16×16 клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>byte %1 is %2; expected 0 to 15, the sum of a cell&apos;s walls</source>
        <translation>байт %1 равен %2; нужна сумма стен клетки, от 0 до 15</translation>
    </message>
    <message>
        <source>the format maz holds only 16×16 mazes, and this one is %1×%2</source>
        <translation>формат maz вмещает только лабиринты 16×16, а этот — %1×%2</translation>
    </message>
    <message>
        <source>a line of posts and walls, such as o---o</source>
        <translation>строка из столбиков и стен, например o---o</translation>
    </message>
    <message>
        <source>the picture breaks off here; expected it to end with a line of posts</source>
        <translation>здесь рисунок обрывается; он должен кончаться строкой столбиков</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>конец строки</translation>
    </message>
    <message>
        <source>a post, o or +</source>
        <translation>столбик, o или +</translation>
    </message>
    <message>
        <source>a whole wall of dashes, or none</source>
        <translation>целая стена из дефисов или её отсутствие</translation>
    </message>
    <message>
        <source>a wall | or a space</source>
        <translation>стена | или пробел</translation>
    </message>
    <message>
        <source>dots are unknown walls; they are read as open</source>
        <translation>точки означают неизвестные стены; они прочитаны как проходы</translation>
    </message>
    <message>
        <source>found %1; expected X Y N E S W, with 0 or 1 for each wall</source>
        <translation>найдено %1; нужно X Y N E S W, где каждая стена — 0 или 1</translation>
    </message>
    <message>
        <source>cell %1 %2 is listed a second time</source>
        <translation>клетка %1 %2 указана повторно</translation>
    </message>
    <message>
        <source>cell %1 %2 is missing; expected every cell of a %3×%4 maze</source>
        <translation>нет клетки %1 %2; нужны все клетки лабиринта %3×%4</translation>
    </message>
    <message>
        <source>blank lines within a picture are passed over</source>
        <translation>пустые строки внутри рисунка пропущены</translation>
    </message>
    <message>
        <source>Backtracker: long winding passages</source>
        <translation>С возвратом: длинные извилистые ходы</translation>
    </message>
    <message>
        <source>Prim: many short dead ends</source>
        <translation>Прим: много коротких тупиков</translation>
    </message>
    <message>
        <source>Kruskal: an even texture</source>
        <translation>Краскал: ровный узор</translation>
    </message>
    <message>
        <source>Wilson: any maze equally likely</source>
        <translation>Уилсон: все лабиринты равновероятны</translation>
    </message>
    <message>
        <source>Division: long straight walls</source>
        <translation>Деление: длинные прямые стены</translation>
    </message>
    <message>
        <source>%1 is not a corner code; expected 0, 1, 2 or 3</source>
        <translation>%1 — не код угла; нужно 0, 1, 2 или 3</translation>
    </message>
    <message>
        <source>empty fields are read as code 0</source>
        <translation>пустые поля прочитаны как код 0</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n code(s); expected %1, as in the other rows</source>
        <translation>
            <numerusform>в этой строке %n код, а нужно %1, как в остальных</numerusform>
            <numerusform>в этой строке %n кода, а нужно %1, как в остальных</numerusform>
            <numerusform>в этой строке %n кодов, а нужно %1, как в остальных</numerusform>
        </translation>
    </message>
    <message>
        <source>too little for a maze; expected at least 2 rows of 2 corner codes</source>
        <translation>для лабиринта этого мало; нужны хотя бы 2 строки по 2 кода</translation>
    </message>
    <message>
        <source>the board has no rook; expected exactly one</source>
        <translation>на доске нет ладьи; нужна ровно одна</translation>
    </message>
    <message numerus="yes">
        <source>the board has %n rook(s), on %1; expected exactly one</source>
        <translation>
            <numerusform>на доске %n ладья (%1); нужна ровно одна</numerusform>
            <numerusform>на доске %n ладьи (%1); нужна ровно одна</numerusform>
            <numerusform>на доске %n ладей (%1); нужна ровно одна</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>rank %1 has %n square(s); expected 8</source>
        <translation>
            <numerusform>на горизонтали %1 — %n поле, а нужно 8</numerusform>
            <numerusform>на горизонтали %1 — %n поля, а нужно 8</numerusform>
            <numerusform>на горизонтали %1 — %n полей, а нужно 8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n rank(s); expected 8, parted by slashes</source>
        <translation>
            <numerusform>найдена %n горизонталь; нужно 8, через косую черту</numerusform>
            <numerusform>найдены %n горизонтали; нужно 8, через косую черту</numerusform>
            <numerusform>найдено %n горизонталей; нужно 8, через косую черту</numerusform>
        </translation>
    </message>
    <message>
        <source>found %1; expected 8 ranks parted by slashes</source>
        <translation>найдено %1; нужно 8 горизонталей через косую черту</translation>
    </message>
    <message>
        <source>a second board starts here; expected one board a line</source>
        <translation>здесь начинается вторая доска; пишите по одной в строке</translation>
    </message>
    <message>
        <source>Cyrillic В and р are read as Latin B and p</source>
        <translation>русские В и р прочитаны как латинские B и p</translation>
    </message>
    <message>
        <source>%1 on %2; expected only a white rook R, white bishops B and black pawns p</source>
        <translation>на %2 стоит %1; допустимы только белая ладья R, белые слоны B и чёрные пешки p</translation>
    </message>
    <message>
        <source>%1 is not a piece; expected R, B, p or a dot</source>
        <translation>%1 — не фигура; нужно R, B, p или точка</translation>
    </message>
    <message>
        <source>a rook board</source>
        <translation>доски с ладьёй</translation>
    </message>
    <message numerus="yes">
        <source>this puzzle has %n cell(s); expected 81</source>
        <translation>
            <numerusform>в этой головоломке %n клетка, а нужна 81</numerusform>
            <numerusform>в этой головоломке %n клетки, а нужна 81</numerusform>
            <numerusform>в этой головоломке %n клеток, а нужна 81</numerusform>
        </translation>
    </message>
    <message>
        <source>found %1; expected a puzzle of 81 characters</source>
        <translation>найдено %1; нужна головоломка из 81 символа</translation>
    </message>
    <message>
        <source>the first grid on the line is read, though it is full and the second is not</source>
        <translation>прочитана первая сетка в строке, хотя она заполнена, а вторая — нет</translation>
    </message>
    <message>
        <source>a sudoku</source>
        <translation>судоку</translation>
    </message>
    <message>
        <source>This grid has no solution, so there is no next step.</source>
        <translation>У этой сетки нет решений, поэтому нет и следующего шага.</translation>
    </message>
    <message>
        <source>The %1 in %2 is wrong: the puzzle has no solution with it.</source>
        <translation>Цифра %1 в %2 неверна: с ней головоломка не решается.</translation>
    </message>
    <message>
        <source>None of the techniques applies here. The solution has %1 in %2.</source>
        <translation>Ни один из приёмов здесь не работает. В решении в %2 стоит %1.</translation>
    </message>
    <message>
        <source>None of the techniques applies here. One of the solutions has %1 in %2.</source>
        <translation>Ни один из приёмов здесь не работает. В одном из решений в %2 стоит %1.</translation>
    </message>
    <message>
        <source>The sudoku is solved.</source>
        <translation>Судоку решено.</translation>
    </message>
    <message>
        <source>Locked candidates: %1 must have its %2 where it crosses %3, so %2 is ruled out in %4.</source>
        <translation>Запертые кандидаты: %1 и %3 делят цифру %2 — она стоит на их пересечении, поэтому в %4 её быть не может.</translation>
    </message>
    <message>
        <source>Naked pair: %1 can take only %2, so the rest of %3 cannot have these digits.</source>
        <translation>Открытая пара (%3): в %1 возможны только %2, значит, в остальных клетках этих цифр нет.</translation>
    </message>
    <message>
        <source>Naked triple: %1 can take only %2, so the rest of %3 cannot have these digits.</source>
        <translation>Открытая тройка (%3): в %1 возможны только %2, значит, в остальных клетках этих цифр нет.</translation>
    </message>
    <message>
        <source>Hidden pair: %1 has room for %2 only in %3, so these cells can take nothing else.</source>
        <translation>Скрытая пара (%1): для %2 есть место только в %3, значит, других цифр в этих клетках нет.</translation>
    </message>
    <message>
        <source>Hidden triple: %1 has room for %2 only in %3, so these cells can take nothing else.</source>
        <translation>Скрытая тройка (%1): для %2 есть место только в %3, значит, других цифр в этих клетках нет.</translation>
    </message>
    <message>
        <source>Hidden single: %1 has only one place for %2, which is %3.</source>
        <translation>Скрытая одиночка (%1): для цифры %2 есть только одно место — %3.</translation>
    </message>
    <message>
        <source>Naked single: every digit but %1 is ruled out in %2.</source>
        <translation>Открытая одиночка: в %2 исключены все цифры, кроме %1.</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>лёгкий уровень</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>средний уровень</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>трудный уровень</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>для знатоков</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>блок %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>Each cell looks only up and right, so every passage is found once.</source>
        <translation>Из каждой клетки смотрим только вверх и вправо, поэтому каждый проход найдётся один раз.</translation>
    </message>
    <message numerus="yes">
        <source>Every cell has been scanned: the maze has %n edge(s).</source>
        <translation>
            <numerusform>Все клетки просмотрены: в лабиринте %n ребро.</numerusform>
            <numerusform>Все клетки просмотрены: в лабиринте %n ребра.</numerusform>
            <numerusform>Все клетки просмотрены: в лабиринте %n рёбер.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edge scan</source>
        <translation>Поиск рёбер</translation>
    </message>
    <message>
        <source>Four rays</source>
        <translation>Четыре луча</translation>
    </message>
    <message>
        <source>Row, column and box sets</source>
        <translation>Множества строк, столбцов и блоков</translation>
    </message>
    <message>
        <source>A new maze of the same size begins with all its walls.</source>
        <translation>Новый лабиринт того же размера; вначале в нём стоят все стены.</translation>
    </message>
    <message>
        <source>A new maze of the same size begins as one empty room.</source>
        <translation>Новый лабиринт того же размера; вначале это одна пустая комната.</translation>
    </message>
    <message>
        <source>The maze is perfect: there is one way between any two cells.</source>
        <translation>Получился идеальный лабиринт: между любыми двумя клетками ровно один путь.</translation>
    </message>
    <message>
        <source>Generator: backtracker</source>
        <translation>Генератор: с возвратом</translation>
    </message>
    <message>
        <source>Generator: Prim</source>
        <translation>Генератор: Прим</translation>
    </message>
    <message>
        <source>Generator: Kruskal</source>
        <translation>Генератор: Краскал</translation>
    </message>
    <message>
        <source>Generator: Wilson</source>
        <translation>Генератор: Уилсон</translation>
    </message>
    <message>
        <source>Generator: division</source>
        <translation>Генератор: деление</translation>
    </message>
    <message>
        <source>The start, %1, is at distance 0 and waits in the queue.</source>
        <translation>Старт, %1, получает расстояние 0 и встаёт в очередь.</translation>
    </message>
    <message>
        <source>%1 has waited longest, so it is next.</source>
        <translation>Клетка %1 стоит в очереди первой, берём её.</translation>
    </message>
    <message>
        <source>%1 is new, so it gets distance %2 and joins the back of the queue.</source>
        <translation>Клетка %1 новая: она получает расстояние %2 и встаёт в конец очереди.</translation>
    </message>
    <message numerus="yes">
        <source>The queue is empty, and the nearest goal is %n step(s) away.</source>
        <translation>
            <numerusform>Очередь пуста; до ближайшего финиша %n шаг.</numerusform>
            <numerusform>Очередь пуста; до ближайшего финиша %n шага.</numerusform>
            <numerusform>Очередь пуста; до ближайшего финиша %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue is empty, and no goal was reached.</source>
        <translation>Очередь пуста, а до финиша мы не дошли.</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Поиск в ширину</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Поиск в глубину</translation>
    </message>
    <message>
        <source>Right-hand robot</source>
        <translation>Робот: правило правой руки</translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s): %1</source>
        <translation>
            <numerusform>%n ребро: %1</numerusform>
            <numerusform>%n ребра: %1</numerusform>
            <numerusform>%n рёбер: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No pawn is attacked.</source>
        <translation>Пешек под ударом нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n pawn(s): %1</source>
        <translation>
            <numerusform>%n пешка: %1</numerusform>
            <numerusform>%n пешки: %1</numerusform>
            <numerusform>%n пешек: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No conflicts.</source>
        <translation>Конфликтов нет.</translation>
    </message>
    <message>
        <source>In conflict: %1</source>
        <translation>В конфликте: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>Пути нет.</translation>
    </message>
    <message>
        <source>this sudoku has no solution</source>
        <translation>у этого судоку нет решений</translation>
    </message>
    <message>
        <source>this sudoku has several solutions, so it has no key</source>
        <translation>у этого судоку несколько решений, поэтому единого ответа нет</translation>
    </message>
    <message>
        <source>List the edges</source>
        <translation>Перечислить рёбра</translation>
    </message>
    <message>
        <source>Mark the attacked pawns</source>
        <translation>Отметить пешки под ударом</translation>
    </message>
    <message>
        <source>Find the conflicts</source>
        <translation>Найти конфликты</translation>
    </message>
    <message>
        <source>Encode this maze</source>
        <translation>Закодировать лабиринт</translation>
    </message>
    <message>
        <source>Draw this code</source>
        <translation>Нарисовать по строкам</translation>
    </message>
    <message>
        <source>Find the route</source>
        <translation>Найти путь</translation>
    </message>
    <message>
        <source>Solve the sudoku</source>
        <translation>Решить судоку</translation>
    </message>
    <message>
        <source>List every pair of side-by-side cells with no wall between them, as in a0 - b0.</source>
        <translation>Выпишите все пары соседних клеток, между которыми нет стены, по образцу a0 - b0.</translation>
    </message>
    <message>
        <source>Circle the pawns that the rook attacks, and write how many there are.</source>
        <translation>Обведите пешки, которые бьёт ладья, и запишите, сколько их.</translation>
    </message>
    <message>
        <source>Circle every digit that stands twice in a row, a column or a box, or write that there is none.</source>
        <translation>Обведите цифры, которые повторяются в строке, столбце или блоке, либо напишите, что таких нет.</translation>
    </message>
    <message>
        <source>this maze is too large to step through; the limit is %1 cells, such as 32×32</source>
        <translation>этот лабиринт слишком велик для разбора по шагам; предел числа клеток — %1, например 32×32</translation>
    </message>
    <message>
        <source>this run is too long to record; the limit is %1 steps, so try a smaller maze</source>
        <translation>шагов слишком много для записи; предел — %1, возьмите лабиринт поменьше</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>отменено</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>эта скобка нигде не закрыта</translation>
    </message>
    <message>
        <source>%1 is not a row like the others in this list</source>
        <translation>%1 не похоже на остальные строки этого списка</translation>
    </message>
    <message>
        <source>unexpected %1 in the list; expected an item, a comma or its closing bracket</source>
        <translation>в списке неожиданно встретилось %1; нужен элемент, запятая или закрывающая скобка</translation>
    </message>
    <message>
        <source>%1 has no opening quote</source>
        <translation>у %1 нет открывающей кавычки</translation>
    </message>
    <message>
        <source>this quote is not closed on its line</source>
        <translation>эта кавычка не закрыта в своей строке</translation>
    </message>
    <message>
        <source>there are more boards than the limit, 1,000,000</source>
        <translation>досок больше, чем допустимо: предел — 1 000 000</translation>
    </message>
    <message>
        <source>this is larger than the limit for a file, %1 MiB</source>
        <translation>превышен предельный размер файла, %1 МиБ</translation>
    </message>
    <message>
        <source>this is larger than the limit for a maze, %1×%1 cells</source>
        <translation>превышен предельный размер лабиринта, %1×%1</translation>
    </message>
    <message>
        <source>brackets are nested deeper than the limit, %1</source>
        <translation>скобки вложены глубже предела, равного %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s)</source>
        <translation>
            <numerusform>ещё %n предупреждение</numerusform>
            <numerusform>ещё %n предупреждения</numerusform>
            <numerusform>ещё %n предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but a row of %1 has %2</source>
        <translation>
            <numerusform>в этой строке %n клетка, а в строке %1 их %2</numerusform>
            <numerusform>в этой строке %n клетки, а в строке %1 их %2</numerusform>
            <numerusform>в этой строке %n клеток, а в строке %1 их %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n row(s), but %1 has %2</source>
        <translation>
            <numerusform>найдена %n строка, а у %1 их %2</numerusform>
            <numerusform>найдены %n строки, а у %1 их %2</numerusform>
            <numerusform>найдено %n строк, а у %1 их %2</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>это неправильный JSON: %1</translation>
    </message>
    <message>
        <source>expected a board in braces</source>
        <translation>нужна доска в фигурных скобках</translation>
    </message>
    <message>
        <source>maze, rook or sudoku</source>
        <translation>maze, rook или sudoku</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>%1 is missing or wrong; expected %2</source>
        <translation>поле %1 отсутствует или неверно; ожидалось: %2</translation>
    </message>
    <message>
        <source>a list of plain strings</source>
        <translation>список простых строк</translation>
    </message>
    <message>
        <source>a list of cells that lie on the board, each with fitting values</source>
        <translation>список клеток в пределах доски с подходящими значениями</translation>
    </message>
    <message>
        <source>[x, y] within the maze</source>
        <translation>[x, y] в пределах лабиринта</translation>
    </message>
    <message>
        <source>expected the format&apos;s version, as in &quot;gridwright&quot;: 1</source>
        <translation>нужна версия формата, например &quot;gridwright&quot;: 1</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Gridwright reads up to version %2; a newer Gridwright opens it</source>
        <translation>у файла версия формата %1, а этот Gridwright читает версии до %2; его откроет более новый Gridwright</translation>
    </message>
    <message>
        <source>Gridwright document</source>
        <translation>Документ Gridwright</translation>
    </message>
    <message>
        <source>a %1 has too many lines for SVG, PDF or paper, whose limit is 262,144 cells; make a PNG instead</source>
        <translation>%1: слишком много линий для SVG, PDF или бумаги, предел — 262 144 клетки; создайте PNG</translation>
    </message>
    <message>
        <source>with its graph, a %1 would need a picture over %2 pixels a side; leave the graph out</source>
        <translation>%1 с графом потребует рисунка со стороной больше %2 пикселей; обойдитесь без графа</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) would pass the limit of %1 pages or 2 million cells; pick one board, or split the file</source>
        <translation>
            <numerusform>%n страница — это больше предела (страниц — %1, клеток — 2 миллиона); выберите одну доску или разделите файл</numerusform>
            <numerusform>%n страницы — это больше предела (страниц — %1, клеток — 2 миллиона); выберите одну доску или разделите файл</numerusform>
            <numerusform>%n страниц — это больше предела (страниц — %1, клеток — 2 миллиона); выберите одну доску или разделите файл</numerusform>
        </translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation>не удалось запустить печать</translation>
    </message>
    <message>
        <source>its cells would be under 2 mm; put fewer boards on a page, or take a smaller maze</source>
        <translation>клетки вышли бы меньше 2 мм; разместите меньше досок на странице или возьмите лабиринт поменьше</translation>
    </message>
    <message>
        <source>a worksheet takes up to %1 boards; split the file</source>
        <translation>досок для заданий может быть не больше %1; разделите файл</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>доска %1: %2</translation>
    </message>
    <message>
        <source>only a maze can be drawn from its strings</source>
        <translation>по строкам можно нарисовать только лабиринт</translation>
    </message>
    <message>
        <source>this maze is too large to practise on; the limit is %1 cells, such as 32×32</source>
        <translation>этот лабиринт слишком велик для тренировки; предел числа клеток — %1, например 32×32</translation>
    </message>
    <message>
        <source>because of the conflict</source>
        <translation>из-за конфликта</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>this number stands among cell names; expected only names, or only numbers</source>
        <translation>это число стоит среди имён клеток; нужны либо только имена, либо только числа</translation>
    </message>
    <message>
        <source>this bracket holds three numbers; expected a cell&apos;s x and y</source>
        <translation>в этих скобках три числа; нужны x и y клетки</translation>
    </message>
    <message>
        <source>the last edge is incomplete; expected two cells, each a name or two numbers</source>
        <translation>последнее ребро не дописано; нужны две клетки, каждая — имя или два числа</translation>
    </message>
    <message>
        <source>found no edges; expected pairs of cells, or [] for none</source>
        <translation>рёбер не найдено; нужны пары клеток или [], если рёбер нет</translation>
    </message>
    <message>
        <source>this bracket has no partner; the numbers are read in their order, four to an edge</source>
        <translation>у этой скобки нет пары; числа прочитаны по порядку, по четыре на ребро</translation>
    </message>
    <message>
        <source>expected one number: how many pawns are attacked</source>
        <translation>нужно одно число: сколько пешек под ударом</translation>
    </message>
    <message>
        <source>expected one word: True or False</source>
        <translation>нужно одно слово: True или False</translation>
    </message>
    <message>
        <source>Missing (%1, dashed): %2.</source>
        <translation>Пропущены рёбра %2 (всего %1, пунктир).</translation>
    </message>
    <message>
        <source>Through a wall (%1, crossed): %2.</source>
        <translation>Проходят сквозь стену (%1, крестик): %2.</translation>
    </message>
    <message>
        <source>Not side by side (%1, with a diamond): %2.</source>
        <translation>Клетки не соседние (%1, ромб): %2.</translation>
    </message>
    <message>
        <source>Outside the maze (%1, with a square): %2.</source>
        <translation>За пределами лабиринта (%1, квадрат): %2.</translation>
    </message>
    <message>
        <source>From a cell to itself (%1, ringed): %2.</source>
        <translation>Из клетки в неё же (%1, кольцо): %2.</translation>
    </message>
    <message>
        <source>Listed more than once (%1, doubled): %2.</source>
        <translation>Указаны повторно (%1, двойная линия): %2.</translation>
    </message>
    <message>
        <source>No ray of the rook ends on a pawn.</source>
        <translation>Ни один луч ладьи не кончается на пешке.</translation>
    </message>
    <message numerus="yes">
        <source>The rook&apos;s rays end on %n pawn(s): %1.</source>
        <translation>
            <numerusform>Лучи ладьи упираются в %n пешку: %1.</numerusform>
            <numerusform>Лучи ладьи упираются в %n пешки: %1.</numerusform>
            <numerusform>Лучи ладьи упираются в %n пешек: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit stands twice in a row, a column or a box.</source>
        <translation>Цифры не повторяются ни в строках, ни в столбцах, ни в блоках.</translation>
    </message>
    <message>
        <source>%1 stands twice in %2: in %3 and %4.</source>
        <translation>Цифра %1 повторяется (%2): в %3 и %4.</translation>
    </message>
    <message>
        <source>Every edge is there, and nothing else.</source>
        <translation>Все рёбра на месте, лишних нет.</translation>
    </message>
    <message>
        <source>The answer is %1, not %2.</source>
        <translation>Правильный ответ — %1, а не %2.</translation>
    </message>
    <message>
        <source>Each edge is listed both ways; once is enough.</source>
        <translation>Каждое ребро указано в обе стороны; достаточно одного раза.</translation>
    </message>
    <message>
        <source>x and y are swapped: a cell is (column, row).</source>
        <translation>Перепутаны x и y: клетка записывается как (столбец, ряд).</translation>
    </message>
    <message>
        <source>Cells are counted from 1; they should be counted from 0.</source>
        <translation>Клетки нумеруются с 1, а нужно с 0.</translation>
    </message>
    <message>
        <source>The rows are reversed: the first string is the bottom row, y = 0.</source>
        <translation>Ряды идут в обратном порядке: первая строка — это нижний ряд, y = 0.</translation>
    </message>
    <message>
        <source>U and R are swapped: 1 is the line to the right, and 2 the line up.</source>
        <translation>Перепутаны U и R: 1 — линия вправо, 2 — линия вверх.</translation>
    </message>
    <message>
        <source>The extra row and column are taken for cells; they only carry the border.</source>
        <translation>Лишние ряд и столбец приняты за клетки, а они нужны только для границы.</translation>
    </message>
    <message>
        <source>a program is tested on mazes of up to %1 cells</source>
        <translation>программы тестируются на лабиринтах не больше %1 клеток</translation>
    </message>
    <message>
        <source>the sandbox does not start here (%1)</source>
        <translation>песочница здесь не запускается (%1)</translation>
    </message>
    <message>
        <source>the window checks mazes of up to %1 cells; &apos;gridwright check&apos; takes any</source>
        <translation>в окне проверяются лабиринты не больше %1 клеток; «gridwright check» принимает любые</translation>
    </message>
    <message>
        <source>this task is not for a %1</source>
        <translation>для этого задания не подходит %1</translation>
    </message>
    <message>
        <source>this maze has over %1 cells, too many to write out; ask for a route instead</source>
        <translation>клеток в лабиринте больше %1, столько не выписать; задайте лучше поиск пути</translation>
    </message>
    <message>
        <source>Each digit of the text says which lines leave the lower-left corner of a cell: 0 none, 1 to the right (R), 2 upward (U), 3 both. The first string is the bottom row, and the last string and column hold the top and right borders. The answer lists the pairs of side-by-side cells with no wall between them.</source>
        <translation>Каждая цифра текста говорит, какие линии выходят из левого нижнего угла клетки: 0 — никаких, 1 — вправо (R), 2 — вверх (U), 3 — обе. Первая строка — нижний ряд, а последние строка и столбец задают верхнюю и правую границы. Ответ — пары соседних клеток, между которыми нет стены.</translation>
    </message>
    <message>
        <source>It gets a list of strings, and returns a list of edges ((x1, y1), (x2, y2)).</source>
        <translation>Она получает список строк и возвращает список рёбер ((x1, y1), (x2, y2)).</translation>
    </message>
    <message>
        <source>Mark every open passage between two cells.</source>
        <translation>Отметьте все открытые проходы между клетками.</translation>
    </message>
    <message>
        <source>In the text, R is the white rook, B a white bishop, p a black pawn and a dot an empty square. In each of four directions the rook reaches only the first piece, and attacks it if it is a pawn. The answer is the number of attacked pawns.</source>
        <translation>В тексте R — белая ладья, B — белый слон, p — чёрная пешка, точка — пустое поле. В каждом из четырёх направлений ладья достаёт только до первой фигуры и бьёт её, если это пешка. Ответ — число пешек под ударом.</translation>
    </message>
    <message>
        <source>It gets eight lists of characters, and returns a number.</source>
        <translation>Она получает восемь списков символов и возвращает число.</translation>
    </message>
    <message>
        <source>Mark every pawn that the rook attacks; there may be none.</source>
        <translation>Отметьте все пешки, которые бьёт ладья; их может и не быть.</translation>
    </message>
    <message>
        <source>The text has nine rows of digits, with a dot for an empty cell. The answer is True unless a digit stands twice in a row, a column or a 3×3 box. A grid without conflicts may still have no solution; the line under the answer tells.</source>
        <translation>В тексте девять строк цифр, пустая клетка — точка. Ответ — True, если ни одна цифра не повторяется в строке, столбце или блоке 3×3. Судоку без конфликтов всё равно может не иметь решения; об этом говорит строка под ответом.</translation>
    </message>
    <message>
        <source>It gets nine lists of characters, and returns True or False.</source>
        <translation>Она получает девять списков символов и возвращает True или False.</translation>
    </message>
    <message>
        <source>Mark every cell that is in a conflict; there may be none.</source>
        <translation>Отметьте все клетки, которые участвуют в конфликте; их может и не быть.</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>не удаётся записать файл: %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>папки %1 не существует</translation>
    </message>
    <message>
        <source>It printed more than 4 MiB.</source>
        <translation>Программа вывела больше 4 МиБ.</translation>
    </message>
    <message>
        <source>It is unclear which function is the solution: %1. Name it, as with --function.</source>
        <translation>Неясно, какая из функций — решение: %1. Укажите её, например через --function.</translation>
    </message>
    <message>
        <source>It has no function of that name, only: %1.</source>
        <translation>Функции с таким именем нет; есть только: %1.</translation>
    </message>
    <message>
        <source>%1 returns nothing; the answer has to be returned, not printed.</source>
        <translation>Функция %1 ничего не возвращает; ответ нужно вернуть через return, а не напечатать.</translation>
    </message>
    <message>
        <source>It has no function of one argument, and reads no input.</source>
        <translation>В программе нет функции с одним аргументом, и она не читает ввод.</translation>
    </message>
    <message>
        <source>It gave no answer within 2 seconds.</source>
        <translation>Программа не дала ответа за 2 секунды.</translation>
    </message>
    <message>
        <source>this format holds the answer, which is hidden now</source>
        <translation>этот формат содержит ответ, а он сейчас скрыт</translation>
    </message>
    <message>
        <source>its key would show the answers, which are hidden now; F4 or Esc brings them back</source>
        <translation>на листе для учителя видны ответы, а они сейчас скрыты; их вернёт F4 или Esc</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s)</source>
        <translation>
            <numerusform>%Ln ребро</numerusform>
            <numerusform>%Ln ребра</numerusform>
            <numerusform>%Ln рёбер</numerusform>
        </translation>
    </message>
    <message>
        <source>open passages between side-by-side cells</source>
        <translation>открытые проходы между соседними клетками</translation>
    </message>
    <message>
        <source>%1 reaches the edge</source>
        <translation>%1 доходит до края</translation>
    </message>
    <message>
        <source>%1 takes the pawn on %2</source>
        <translation>%1 бьёт пешку на %2</translation>
    </message>
    <message>
        <source>%1 stops at the bishop on %2</source>
        <translation>%1 упирается в слона на %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pawn(s)</source>
        <translation>
            <numerusform>%n пешка</numerusform>
            <numerusform>%n пешки</numerusform>
            <numerusform>%n пешек</numerusform>
        </translation>
    </message>
    <message>
        <source>under attack</source>
        <translation>под ударом</translation>
    </message>
    <message>
        <source>%1 twice in %2: %3</source>
        <translation>%2: %1 дважды — %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 stands %n time(s) in %2: %3</source>
        <translation>
            <numerusform>%2: %1 стоит %n раз — %3</numerusform>
            <numerusform>%2: %1 стоит %n раза — %3</numerusform>
            <numerusform>%2: %1 стоит %n раз — %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>%n конфликт</numerusform>
            <numerusform>%n конфликта</numerusform>
            <numerusform>%n конфликтов</numerusform>
        </translation>
    </message>
    <message>
        <source>the text is not UTF-8, and this build of Qt cannot read Windows-1251</source>
        <translation>текст не в UTF-8, а эта сборка Qt не читает Windows-1251</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>the changes that another program made to it</source>
        <translation>изменения, внесённые другой программой</translation>
    </message>
    <message>
        <source>the boards themselves, because this format cannot be opened again</source>
        <translation>сами доски, потому что этот формат нельзя открыть снова</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3.</source>
        <translation>Строка %1, символ %2: %3.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>для этого не хватает памяти</translation>
    </message>
    <message>
        <source>Page Down reveals this answer, and F4 all of them.</source>
        <translation>Page Down откроет этот ответ, а F4 — все ответы.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Ответа нет</translation>
    </message>
    <message>
        <source>%1 looks like a damaged first row; a title starts with # and a space</source>
        <translation>%1 похоже на испорченную первую строку; заголовок начинается с # и пробела</translation>
    </message>
    <message>
        <source>these rows are read as corner codes, though they could be a matrix in which 1 or 0 is solid</source>
        <translation>эти строки прочитаны как коды углов, но это может быть и матрица, где сплошные клетки — 1 или 0</translation>
    </message>
    <message>
        <source>Karel world</source>
        <translation>Мир робота Карела</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Карта Moving AI</translation>
    </message>
    <message>
        <source>Two matrices of walls</source>
        <translation>Две матрицы стен</translation>
    </message>
    <message>
        <source>Hex digits of walls</source>
        <translation>Стены шестнадцатеричными цифрами</translation>
    </message>
    <message>
        <source>Table from a web page</source>
        <translation>Таблица с веб-страницы</translation>
    </message>
    <message>
        <source>Box-drawing picture</source>
        <translation>Рисунок псевдографикой</translation>
    </message>
    <message>
        <source>Picture of underscores and bars</source>
        <translation>Рисунок из подчёркиваний и черт</translation>
    </message>
    <message>
        <source>Matrix of 0 and 1</source>
        <translation>Матрица из 0 и 1</translation>
    </message>
    <message>
        <source>which cells are solid</source>
        <translation>сплошные клетки</translation>
    </message>
    <message>
        <source>the robot&apos;s heading</source>
        <translation>направление робота</translation>
    </message>
    <message>
        <source>beepers</source>
        <translation>маячки</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>цвета</translation>
    </message>
    <message>
        <source>what else stands in the cells, such as numbers, food or terrain</source>
        <translation>прочее содержимое клеток: числа, еду или тип местности</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) do not make rows with a label and a cell for each column letter</source>
        <translation>
            <numerusform>из %n ячейки не складываются строки с номером и ячейкой на каждую букву столбца</numerusform>
            <numerusform>из %n ячеек не складываются строки с номером и ячейкой на каждую букву столбца</numerusform>
            <numerusform>из %n ячеек не складываются строки с номером и ячейкой на каждую букву столбца</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s); expected %1</source>
        <translation>
            <numerusform>в этой строке %n клетка; ожидалось %1</numerusform>
            <numerusform>в этой строке %n клетки; ожидалось %1</numerusform>
            <numerusform>в этой строке %n клеток; ожидалось %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no known format fits this text: %1</source>
        <translation>текст не подходит ни под один известный формат: %1</translation>
    </message>
    <message>
        <source>mms will refuse this file, because it holds more than one maze</source>
        <translation>mms не откроет этот файл, потому что в нём больше одного лабиринта</translation>
    </message>
    <message>
        <source>mms will refuse this file, because the border has a gap</source>
        <translation>mms не откроет этот файл, потому что в границе есть разрыв</translation>
    </message>
    <message>
        <source>KuMir will refuse this file, because of a radiation below 0 or a temperature below −273</source>
        <translation>КуМир не откроет этот файл: в нём есть радиация ниже 0 или температура ниже −273</translation>
    </message>
    <message>
        <source>this row is longer than the others</source>
        <translation>эта строка длиннее остальных</translation>
    </message>
    <message>
        <source>this row is shorter than the others</source>
        <translation>эта строка короче остальных</translation>
    </message>
    <message>
        <source>a box-drawing character or a space</source>
        <translation>символ псевдографики или пробел</translation>
    </message>
    <message>
        <source>a post</source>
        <translation>столбик</translation>
    </message>
    <message>
        <source>found a second start, %1; a maze has one</source>
        <translation>найден второй старт, %1; в лабиринте он один</translation>
    </message>
    <message>
        <source>found %1; expected %2 for a solid cell, a free cell, a start or a goal</source>
        <translation>найдено %1; ожидалось %2 для сплошной клетки, свободная клетка, старт или финиш</translation>
    </message>
    <message>
        <source>this line gives the size %1 by %2, but %3 rows of %4 cells follow</source>
        <translation>эта строка задаёт размер %1 на %2, но дальше строк: %3, а клеток в строке: %4</translation>
    </message>
    <message>
        <source>the start or the goal %1 is not a free cell; they count from 0 at the top left</source>
        <translation>старт или финиш %1 — не свободная клетка; отсчёт идёт с 0 от левого верхнего угла</translation>
    </message>
    <message>
        <source>the row and the column are read in the other order, because only then is this a free cell</source>
        <translation>строка и столбец прочитаны в обратном порядке: только так эта клетка свободна</translation>
    </message>
    <message>
        <source>1 is read as solid, though the border suggests that 0 is</source>
        <translation>сплошными считаются клетки с 1, хотя, судя по границе, это клетки с 0</translation>
    </message>
    <message>
        <source>a hex digit</source>
        <translation>шестнадцатеричная цифра</translation>
    </message>
    <message>
        <source>a number of beepers</source>
        <translation>число маячков</translation>
    </message>
    <message>
        <source>a position such as (2, 1)</source>
        <translation>позиция, например (2, 1)</translation>
    </message>
    <message>
        <source>this is a second size; a file holds one world</source>
        <translation>это второй размер; в файле может быть только один мир</translation>
    </message>
    <message>
        <source>%1 is not one of Karel&apos;s colours, and is left out</source>
        <translation>цвета %1 у Карела нет, и он пропущен</translation>
    </message>
    <message>
        <source>the world has no line such as Dimension: (6, 4)</source>
        <translation>в файле мира нет строки вида Dimension: (6, 4)</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>пробел</translation>
    </message>
    <message>
        <source>a space, a number, a goal G or the one start S</source>
        <translation>пробел, число, финиш G или единственный старт S</translation>
    </message>
    <message>
        <source>expected the lines &apos;height&apos; and &apos;width&apos; before &apos;map&apos;</source>
        <translation>перед &apos;map&apos; ожидались строки &apos;height&apos; и &apos;width&apos;</translation>
    </message>
    <message>
        <source>the header has no line &apos;map&apos;</source>
        <translation>в заголовке нет строки &apos;map&apos;</translation>
    </message>
    <message>
        <source>this row does not fit the header, which gives %1 rows of %2 cells</source>
        <translation>эта строка не соответствует заголовку, где строк: %1, а клеток в строке: %2</translation>
    </message>
    <message>
        <source>the rows end after %1 of %2</source>
        <translation>строки закончились: их %1 из %2</translation>
    </message>
    <message>
        <source>%1 looks like a damaged line of the picture; a title starts with # and a space</source>
        <translation>%1 похоже на испорченную строку рисунка; заголовок начинается с # и пробела</translation>
    </message>
    <message>
        <source>1 for a wall, or 0</source>
        <translation>1 для стены или 0</translation>
    </message>
    <message>
        <source>the numbers of rows and columns</source>
        <translation>число строк и число столбцов</translation>
    </message>
    <message>
        <source>a wall _ or a space</source>
        <translation>стена _ или пробел</translation>
    </message>
    <message>
        <source>expected a top border of underscores above this row</source>
        <translation>над этой строкой ожидалась верхняя граница из подчёркиваний</translation>
    </message>
    <message>
        <source>expected rows with a bar | at each end</source>
        <translation>ожидались строки с чертой | на обоих концах</translation>
    </message>
    <message>
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>black</source>
        <translation>чёрный</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>голубой</translation>
    </message>
    <message>
        <source>dark grey</source>
        <translation>тёмно-серый</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>серый</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>light grey</source>
        <translation>светло-серый</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>пурпурный</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>розовый</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белый</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>this row&apos;s bracket is missing, so that the next rows stand among its cells</source>
        <translation>у этой строки не хватает скобки, и следующие строки попали в число её клеток</translation>
    </message>
    <message numerus="yes">
        <source>passed over %n line(s) outside the boards, starting with this one</source>
        <translation>
            <numerusform>пропущена %n строка вне досок, начиная с этой</numerusform>
            <numerusform>пропущены %n строки вне досок, начиная с этой</numerusform>
            <numerusform>пропущено %n строк вне досок, начиная с этой</numerusform>
        </translation>
    </message>
    <message>
        <source>a string for each row of cells, with # or a dot for each cell</source>
        <translation>по строке на каждый ряд клеток, с # или точкой для каждой клетки</translation>
    </message>
    <message>
        <source>this field is empty; expected 0 or 1</source>
        <translation>это поле пустое; ожидалось 0 или 1</translation>
    </message>
    <message>
        <source>it has no list of rows</source>
        <translation>в нём нет списка строк</translation>
    </message>
    <message>
        <source>it does not start as a JSON list or object</source>
        <translation>он не начинается как список или объект JSON</translation>
    </message>
    <message>
        <source>it has fewer than three lines</source>
        <translation>в нём меньше трёх строк</translation>
    </message>
    <message>
        <source>it has no header between bars</source>
        <translation>в нём нет заголовка между вертикальными чертами</translation>
    </message>
    <message>
        <source>%1; the text is not in the format %2, because %3</source>
        <translation>%1; текст не в формате %2, потому что %3</translation>
    </message>
    <message>
        <source>its first row has no cells parted by commas or semicolons</source>
        <translation>в его первой строке нет клеток, разделённых запятыми или точками с запятой</translation>
    </message>
    <message>
        <source>its first row has no cells parted by tabs</source>
        <translation>в его первой строке нет клеток, разделённых табуляцией</translation>
    </message>
    <message>
        <source>it has no rows of digits or pieces</source>
        <translation>в нём нет строк из цифр или фигур</translation>
    </message>
    <message>
        <source>the solid cells are named by numbers</source>
        <translation>сплошные клетки заданы числами</translation>
    </message>
    <message>
        <source>it has the rows of a list, a table or a sudoku</source>
        <translation>в нём есть строки списка, таблицы или судоку</translation>
    </message>
    <message>
        <source>too few of its lines are drawn in solid and free cells</source>
        <translation>слишком мало его строк нарисовано сплошными и свободными клетками</translation>
    </message>
    <message>
        <source>it has no maze drawn in box-drawing characters</source>
        <translation>в нём нет лабиринта из символов псевдографики</translation>
    </message>
    <message>
        <source>it has no rows of hex digits that agree about their walls</source>
        <translation>в нём нет строк шестнадцатеричных цифр с согласованными стенами</translation>
    </message>
    <message>
        <source>most of its lines are not items such as Wall: (2, 1); north</source>
        <translation>большинство его строк не похожи на Wall: (2, 1); north</translation>
    </message>
    <message>
        <source>it does not start with the field&apos;s size and the robot&apos;s place</source>
        <translation>он не начинается с размера поля и места робота</translation>
    </message>
    <message>
        <source>its first cell has fewer than six fields</source>
        <translation>у его первой клетки меньше шести полей</translation>
    </message>
    <message>
        <source>it has bytes above 15</source>
        <translation>в нём есть байты больше 15</translation>
    </message>
    <message>
        <source>it has no maze drawn with posts and walls, such as o---o</source>
        <translation>в нём нет лабиринта из столбиков и стен вида o---o</translation>
    </message>
    <message>
        <source>most of its lines are not cells such as 0 0 1 0 1 1</source>
        <translation>большинство его строк не похожи на клетки вида 0 0 1 0 1 1</translation>
    </message>
    <message>
        <source>it has no header with type, height, width and map</source>
        <translation>в нём нет заголовка со строками type, height, width и map</translation>
    </message>
    <message>
        <source>it does not start with the numbers of rows and columns</source>
        <translation>он не начинается с числа строк и столбцов</translation>
    </message>
    <message>
        <source>two matrices of its size do not follow</source>
        <translation>за размером не следуют две матрицы такого размера</translation>
    </message>
    <message>
        <source>it has no rows of underscores and bars</source>
        <translation>в нём нет строк из подчёркиваний и вертикальных черт</translation>
    </message>
    <message>
        <source>it has no ranks parted by slashes</source>
        <translation>в нём нет горизонталей, разделённых косой чертой</translation>
    </message>
    <message>
        <source>its first line has no puzzle of 81 characters</source>
        <translation>в его первой строке нет головоломки из 81 символа</translation>
    </message>
    <message>
        <source>it has no rules between its boxes</source>
        <translation>в нём нет линий между блоками</translation>
    </message>
    <message>
        <source>no cell holds several digits</source>
        <translation>ни в одной клетке нет нескольких цифр</translation>
    </message>
    <message>
        <source>it has no key &apos;gridwright&apos;</source>
        <translation>в нём нет ключа &apos;gridwright&apos;</translation>
    </message>
    <message>
        <source>only mazes are compared, and this is a %1</source>
        <translation>сравниваются только лабиринты, а это %1</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>Нет конфликтов</translation>
    </message>
    <message>
        <source>True: no digit stands twice in a row, a column or a box</source>
        <translation>True: ни одна цифра не повторяется в строке, столбце или блоке</translation>
    </message>
    <message>
        <source>False: a digit stands twice in a row, a column or a box</source>
        <translation>False: цифра повторяется в строке, столбце или блоке</translation>
    </message>
    <message>
        <source>the mazes differ in size, %1×%2 against %3×%4</source>
        <translation>размеры лабиринтов различаются: %1×%2 и %3×%4</translation>
    </message>
    <message>
        <source>each post but the middle one touches a wall</source>
        <translation>у каждого столбика, кроме среднего, есть стена</translation>
    </message>
    <message>
        <source>the centre is one room with one way in</source>
        <translation>центр — одна комната с одним входом</translation>
    </message>
    <message>
        <source>the border is closed</source>
        <translation>внешняя стена сплошная</translation>
    </message>
    <message>
        <source>the start is open to the north alone</source>
        <translation>старт открыт только на север</translation>
    </message>
    <message>
        <source>a route leads to the centre</source>
        <translation>до центра есть путь</translation>
    </message>
    <message>
        <source>following a wall does not reach the centre</source>
        <translation>вдоль стены до центра не дойти</translation>
    </message>
    <message>
        <source>no maze of %1×%2 keeps the contest rules; each side must be even and at least %3</source>
        <translation>лабиринт %1×%2 не может отвечать правилам соревнований; каждая сторона должна быть чётной и не меньше %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>on opposite sides</source>
        <translation>с противоположных сторон</translation>
    </message>
    <message>
        <source>in the corners</source>
        <translation>в углах</translation>
    </message>
    <message>
        <source>farthest apart</source>
        <translation>как можно дальше друг от друга</translation>
    </message>
    <message>
        <source>there is no closed outline; draw one that does not touch the border</source>
        <translation>замкнутого контура нет; нарисуйте контур, не касающийся внешней стены</translation>
    </message>
    <message>
        <source>the maze has no route from the start to a goal, and so no difficulty</source>
        <translation>в лабиринте нет пути от старта до финиша, а значит, нет и сложности</translation>
    </message>
    <message>
        <source>no way was found to make this maze harder</source>
        <translation>усложнить этот лабиринт не удалось</translation>
    </message>
    <message>
        <source>no way was found to make this maze easier</source>
        <translation>упростить этот лабиринт не удалось</translation>
    </message>
    <message>
        <source>the mask is empty: at %1×%2 it leaves no cell free</source>
        <translation>маска пуста: при размере %1×%2 в ней нет ни одной свободной клетки</translation>
    </message>
    <message>
        <source>Draw the shortest route from the start to the goal, and write how many steps it has.</source>
        <translation>Нарисуйте кратчайший путь от старта до финиша и запишите число его шагов.</translation>
    </message>
    <message>
        <source>a %1 is too large for a page</source>
        <translation>%1 слишком велик для страницы</translation>
    </message>
    <message>
        <source>the picture has %1×%2 pixels, more than the limit of 64 million</source>
        <translation>в картинке %1×%2 пикселей, а это больше предела в 64 миллиона</translation>
    </message>
    <message>
        <source>the picture cannot be read: %1</source>
        <translation>картинку не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>its top element is not &apos;%1&apos;</source>
        <translation>его корневой элемент — не &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this game&apos;s data is not 81 cells</source>
        <translation>в данных этой игры не 81 клетка</translation>
    </message>
    <message>
        <source>OpenSudoku collection</source>
        <translation>Сборник OpenSudoku</translation>
    </message>
    <message>
        <source>it does not start as a picture does</source>
        <translation>он начинается не так, как картинка</translation>
    </message>
    <message>
        <source>the map&apos;s orientation is %1; only an orthogonal map can be a maze</source>
        <translation>ориентация карты — %1; лабиринтом может быть только ортогональная карта</translation>
    </message>
    <message>
        <source>the map has no width or no height</source>
        <translation>у карты нет ширины или высоты</translation>
    </message>
    <message>
        <source>the number of a tile</source>
        <translation>номер тайла</translation>
    </message>
    <message>
        <source>its tiles inflate past the size of the map</source>
        <translation>после распаковки тайлов больше, чем помещается на карте</translation>
    </message>
    <message>
        <source>its compressed tiles are damaged</source>
        <translation>его сжатые тайлы повреждены</translation>
    </message>
    <message>
        <source>it is compressed with %1; choose CSV or zlib under Map Properties in Tiled</source>
        <translation>он сжат способом %1; выберите CSV или zlib в параметрах карты в Tiled</translation>
    </message>
    <message>
        <source>it does not have the map&apos;s %1×%2 tiles</source>
        <translation>число его тайлов не равно размеру карты, %1×%2</translation>
    </message>
    <message>
        <source>the layer %1 cannot be read: %2</source>
        <translation>слой %1 не удаётся прочитать: %2</translation>
    </message>
    <message>
        <source>the map has no layer of tiles</source>
        <translation>на карте нет слоя тайлов</translation>
    </message>
    <message>
        <source>the map has no layer %1; it has %2</source>
        <translation>на карте нет слоя %1; есть %2</translation>
    </message>
    <message>
        <source>of the map&apos;s layers, only %1 is read</source>
        <translation>из слоёв карты прочитан только %1</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Карта Tiled</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>это неправильный XML: %1</translation>
    </message>
    <message>
        <source>a %1 would need a picture over %2 pixels a side; take smaller cells</source>
        <translation>%1 потребовал бы рисунка со стороной больше %2 пикселей; возьмите клетки поменьше</translation>
    </message>
    <message>
        <source>choose a picture, and its dark part becomes the maze</source>
        <translation>выберите картинку, и её тёмная часть станет лабиринтом</translation>
    </message>
    <message>
        <source>type the words that the maze is to spell</source>
        <translation>введите слова, из которых получится лабиринт</translation>
    </message>
    <message>
        <source>the map has more than %1 tiles a side</source>
        <translation>сторона карты больше %1 тайлов</translation>
    </message>
    <message>
        <source>the robot&apos;s programs and task</source>
        <translation>программы и задание Робота</translation>
    </message>
    <message>
        <source>the field has no cell in row %1 and column %2</source>
        <translation>на поле нет клетки в строке %1 и столбце %2</translation>
    </message>
    <message>
        <source>div and mod divide only by a number above 0</source>
        <translation>div и mod делят только на число больше 0</translation>
    </message>
    <message>
        <source>no character has the code %1</source>
        <translation>нет символа с кодом %1</translation>
    </message>
    <message>
        <source>this expression is too involved; split it</source>
        <translation>это выражение слишком сложное; разбейте его на части</translation>
    </message>
    <message>
        <source>%1 is missing at the end of this line</source>
        <translation>в конце этой строки не хватает: %1</translation>
    </message>
    <message>
        <source>%1 is expected here, and not %2</source>
        <translation>здесь ожидается %1, а не %2</translation>
    </message>
    <message>
        <source>brackets or blocks stand within each other more than %1 deep</source>
        <translation>скобки или блоки вложены друг в друга глубже %1 раз</translation>
    </message>
    <message>
        <source>the name %1 is declared a second time</source>
        <translation>имя %1 объявлено второй раз</translation>
    </message>
    <message>
        <source>there is no command or variable %1; did you mean %2?</source>
        <translation>нет команды или величины %1; может быть, нужно %2?</translation>
    </message>
    <message>
        <source>there is no command or variable %1; a variable must be declared first, as in &apos;цел а&apos;</source>
        <translation>нет команды или величины %1; величину нужно сначала объявить, например «цел а»</translation>
    </message>
    <message>
        <source>the program wants to read a value, and the input has no more</source>
        <translation>программа хочет ввести значение, а входные данные кончились</translation>
    </message>
    <message>
        <source>the input %1 is not a value of the type &apos;%2&apos;</source>
        <translation>введённое %1 не является значением типа «%2»</translation>
    </message>
    <message>
        <source>a condition is expected here, which is &apos;да&apos; or &apos;нет&apos;, and not a value of the type &apos;%1&apos;</source>
        <translation>здесь нужно условие, то есть «да» или «нет», а не значение типа «%1»</translation>
    </message>
    <message>
        <source>a value of the type &apos;%1&apos; is expected here, and not one of the type &apos;%2&apos;</source>
        <translation>здесь нужно значение типа «%1», а не «%2»</translation>
    </message>
    <message>
        <source>values of the types &apos;%1&apos; and &apos;%2&apos; cannot be compared</source>
        <translation>значения типов «%1» и «%2» нельзя сравнить</translation>
    </message>
    <message>
        <source>only numbers can be calculated with, and here is a value of the type &apos;%1&apos;</source>
        <translation>вычислять можно только с числами, а здесь значение типа «%1»</translation>
    </message>
    <message>
        <source>%1 is a command, and has no value to use here</source>
        <translation>%1 — это команда, у неё нет значения</translation>
    </message>
    <message>
        <source>a value or a condition</source>
        <translation>значение или условие</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>число %1 слишком велико</translation>
    </message>
    <message numerus="yes">
        <source>the table %1 needs %n number(s) in square brackets</source>
        <translation>
            <numerusform>таблице %1 нужно %n число в квадратных скобках</numerusform>
            <numerusform>таблице %1 нужно %n числа в квадратных скобках</numerusform>
            <numerusform>таблице %1 нужно %n чисел в квадратных скобках</numerusform>
        </translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>величина</translation>
    </message>
    <message>
        <source>%1 is an argument, which cannot be changed; declare it with &apos;аргрез&apos;</source>
        <translation>%1 — это аргумент, его нельзя менять; объявите его как «аргрез»</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s)</source>
        <translation>
            <numerusform>у %1 должен быть %n аргумент</numerusform>
            <numerusform>у %1 должно быть %n аргумента</numerusform>
            <numerusform>у %1 должно быть %n аргументов</numerusform>
        </translation>
    </message>
    <message>
        <source>a variable of the type &apos;%1&apos; is expected here</source>
        <translation>здесь нужна величина типа «%1»</translation>
    </message>
    <message numerus="yes">
        <source>a table with %n dimension(s) is expected here</source>
        <translation>
            <numerusform>здесь нужна таблица с %n измерением</numerusform>
            <numerusform>здесь нужна таблица с %n измерениями</numerusform>
            <numerusform>здесь нужна таблица с %n измерениями</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no value yet</source>
        <translation>у %1 ещё нет значения</translation>
    </message>
    <message>
        <source>there is no cell %1, because that index runs from %2 to %3</source>
        <translation>элемента %1 нет: этот индекс бывает от %2 до %3</translation>
    </message>
    <message numerus="yes">
        <source>the string has %n character(s), and so none with the number %1</source>
        <translation>
            <numerusform>в строке %n символ, и символа с номером %1 в ней нет</numerusform>
            <numerusform>в строке %n символа, и символа с номером %1 в ней нет</numerusform>
            <numerusform>в строке %n символов, и символа с номером %1 в ней нет</numerusform>
        </translation>
    </message>
    <message>
        <source>this calculation has no result, as with the root of a negative number</source>
        <translation>у этого вычисления нет результата, как у корня из отрицательного числа</translation>
    </message>
    <message>
        <source>the result is too large</source>
        <translation>результат слишком велик</translation>
    </message>
    <message>
        <source>nothing can be divided by zero</source>
        <translation>на ноль делить нельзя</translation>
    </message>
    <message>
        <source>the condition after &apos;%1&apos; does not hold</source>
        <translation>условие после «%1» не выполнено</translation>
    </message>
    <message>
        <source>algorithms have called each other too deep, over %1 times; look for one that calls itself without end</source>
        <translation>вложенных вызовов больше %1; поищите алгоритм, который без конца вызывает сам себя</translation>
    </message>
    <message>
        <source>the algorithm %1 has ended without giving &apos;знач&apos; a value</source>
        <translation>алгоритм %1 закончился, не присвоив значения величине «знач»</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>у этого текста нет закрывающей кавычки</translation>
    </message>
    <message>
        <source>up to 8 hex digits are expected after $</source>
        <translation>после $ ожидается до 8 шестнадцатеричных цифр</translation>
    </message>
    <message>
        <source>the character %1 means nothing here</source>
        <translation>символ %1 здесь ничего не значит</translation>
    </message>
    <message>
        <source>%1 is read as %2; capital and small letters differ in KuMir</source>
        <translation>%1 прочитано как %2; в КуМире большие и маленькие буквы различаются</translation>
    </message>
    <message>
        <source>%1 has a Latin letter in it, and is read as %2</source>
        <translation>в %1 есть латинская буква; прочитано как %2</translation>
    </message>
    <message>
        <source>the tables and strings need more memory than the limit, %1 MiB</source>
        <translation>таблицам и строкам нужно больше памяти, чем разрешено: %1 МиБ</translation>
    </message>
    <message>
        <source>this string is longer than the limit, %1 characters</source>
        <translation>эта строка длиннее предела в %1 символов</translation>
    </message>
    <message>
        <source>%1 stands outside any algorithm, or closes a block that was never opened</source>
        <translation>%1 стоит вне алгоритма или закрывает блок, который не был открыт</translation>
    </message>
    <message>
        <source>an algorithm cannot give a table as its value</source>
        <translation>значением алгоритма не может быть таблица</translation>
    </message>
    <message>
        <source>%1 cannot stand in the name of an algorithm</source>
        <translation>%1 не может стоять в имени алгоритма</translation>
    </message>
    <message>
        <source>only the first algorithm may have no name</source>
        <translation>без имени может быть только первый алгоритм</translation>
    </message>
    <message>
        <source>a type such as &apos;цел&apos;</source>
        <translation>тип, например «цел»</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>the program has no algorithm %1</source>
        <translation>в программе нет алгоритма %1</translation>
    </message>
    <message>
        <source>the algorithm that runs first cannot take a table</source>
        <translation>у первого алгоритма не может быть аргумента-таблицы</translation>
    </message>
    <message>
        <source>the program is longer than the limit, 1 MiB</source>
        <translation>программа длиннее предела в 1 МиБ</translation>
    </message>
    <message>
        <source>KuMir itself would refuse this: %1</source>
        <translation>сам КуМир этого не принял бы: %1</translation>
    </message>
    <message>
        <source>the %1 in line %2 has no %3 to close it</source>
        <translation>для %1 в строке %2 не хватает закрывающего %3</translation>
    </message>
    <message>
        <source>a command</source>
        <translation>команда</translation>
    </message>
    <message>
        <source>a loop starts with &apos;нц&apos;, as in &apos;нц %1 …&apos;</source>
        <translation>цикл начинается с «нц», например «нц %1 …»</translation>
    </message>
    <message>
        <source>a program cannot describe an actor of its own here</source>
        <translation>здесь программа не может описывать своего исполнителя</translation>
    </message>
    <message>
        <source>a command cannot start with %1</source>
        <translation>команда не может начинаться с %1</translation>
    </message>
    <message>
        <source>%1 is a variable; give it a value with &apos;:=&apos;</source>
        <translation>%1 — это величина; значение ей присваивают знаком «:=»</translation>
    </message>
    <message>
        <source>%1 gives a value and is no command; use it after &apos;если&apos;, &apos;пока&apos; or &apos;:=&apos;</source>
        <translation>%1 даёт значение и командой не является; пишите это после «если», «пока» или «:=»</translation>
    </message>
    <message>
        <source>&apos;то&apos; is expected after the condition of this &apos;если&apos;</source>
        <translation>после условия этого «если» не хватает «то»</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>the course&apos;s test gives %1 of 10</source>
        <translation>проверка курса даёт %1 из 10</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) missed</source>
        <translation>
            <numerusform>пропущена %n клетка</numerusform>
            <numerusform>пропущены %n клетки</numerusform>
            <numerusform>пропущено %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra cell(s)</source>
        <translation>
            <numerusform>%n лишняя клетка</numerusform>
            <numerusform>%n лишние клетки</numerusform>
            <numerusform>%n лишних клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>the robot ends in the wrong cell</source>
        <translation>Робот остановился не в той клетке</translation>
    </message>
    <message>
        <source>the line %1 is no command of mms, and gets no reply</source>
        <translation>строка %1 не является командой mms и остаётся без ответа</translation>
    </message>
    <message>
        <source>the robot crashed: there is a wall above it</source>
        <translation>Робот разбился: сверху стена</translation>
    </message>
    <message>
        <source>the robot crashed: there is a wall on its right</source>
        <translation>Робот разбился: справа стена</translation>
    </message>
    <message>
        <source>the robot crashed: there is a wall below it</source>
        <translation>Робот разбился: снизу стена</translation>
    </message>
    <message>
        <source>the robot crashed: there is a wall on its left</source>
        <translation>Робот разбился: слева стена</translation>
    </message>
    <message>
        <source>the robot cannot put down a beeper, because its bag is empty</source>
        <translation>Робот не может положить маячок: его сумка пуста</translation>
    </message>
    <message>
        <source>the robot cannot pick up a beeper, because there is none here</source>
        <translation>Робот не может поднять маячок: здесь его нет</translation>
    </message>
    <message>
        <source>the program has printed more than the limit, 1 MiB</source>
        <translation>программа вывела больше предела в 1 МиБ</translation>
    </message>
    <message>
        <source>the program has not ended after %1 steps; look for a loop that never ends</source>
        <translation>программа не закончилась за %1 шагов; поищите бесконечный цикл</translation>
    </message>
    <message>
        <source>the run is too long to be shown; look for a loop that never ends</source>
        <translation>выполнение слишком длинное для показа; поищите бесконечный цикл</translation>
    </message>
    <message>
        <source>the run was stopped</source>
        <translation>выполнение остановлено</translation>
    </message>
    <message>
        <source>the course has no task with a field for the Robot</source>
        <translation>в курсе нет заданий с обстановкой для Робота</translation>
    </message>
    <message>
        <source>KuMir course</source>
        <translation>курс КуМира</translation>
    </message>
    <message>
        <source>the course names %1, which is not a file in its folder</source>
        <translation>курс ссылается на %1, но такого файла в его папке нет</translation>
    </message>
    <message>
        <source>a course may have up to %1 fields</source>
        <translation>в курсе может быть до %1 обстановок</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a robot&apos;s programs and task</source>
        <translation>программы и задание Робота</translation>
    </message>
    <message>
        <source>the window runs a robot in mazes of up to 1024×1024 cells; &apos;gridwright robot&apos; takes any</source>
        <translation>в окне Робот ходит по лабиринтам до 1024×1024 клеток; «gridwright robot» берёт любые</translation>
    </message>
    <message>
        <source>board %1: a field for marking is a maze of up to %2 cells</source>
        <translation>доска %1: обстановкой для проверки может быть лабиринт до %2 клеток</translation>
    </message>
    <message>
        <source>the teacher&apos;s solution fails on field %1: %2</source>
        <translation>решение учителя не работает в обстановке %1: %2</translation>
    </message>
    <message>
        <source>the program has not ended after %1 seconds; look for a loop that never ends</source>
        <translation>программа не закончилась за %1 с; поищите бесконечный цикл</translation>
    </message>
    <message>
        <source>the program&apos;s files take more than the limit, 12 MiB</source>
        <translation>файлы программы занимают больше предела в 12 МиБ</translation>
    </message>
    <message>
        <source>there are more values than the table %1 has cells</source>
        <translation>значений больше, чем элементов в таблице %1</translation>
    </message>
    <message>
        <source>the program stopped before the course&apos;s test gave a mark</source>
        <translation>программа остановилась раньше, чем проверка курса поставила оценку</translation>
    </message>
    <message>
        <source>not graded: %1</source>
        <translation>не проверено: %1</translation>
    </message>
    <message>
        <source>misses the last column</source>
        <translation>пропущен последний столбец</translation>
    </message>
    <message>
        <source>misses the last row</source>
        <translation>пропущена последняя строка</translation>
    </message>
    <message>
        <source>misses the first column</source>
        <translation>пропущен первый столбец</translation>
    </message>
    <message>
        <source>misses the first row</source>
        <translation>пропущена первая строка</translation>
    </message>
    <message>
        <source>misses the last row and column</source>
        <translation>пропущены последние строка и столбец</translation>
    </message>
    <message>
        <source>misses the first row and column</source>
        <translation>пропущены первые строка и столбец</translation>
    </message>
    <message>
        <source>misses edges that lead up</source>
        <translation>пропущены рёбра, ведущие вверх</translation>
    </message>
    <message>
        <source>misses edges that lead right</source>
        <translation>пропущены рёбра, ведущие вправо</translation>
    </message>
    <message>
        <source>misses edges</source>
        <translation>пропущены рёбра</translation>
    </message>
    <message>
        <source>lists each edge both ways</source>
        <translation>рёбра указаны в обе стороны</translation>
    </message>
    <message>
        <source>swaps x and y</source>
        <translation>перепутаны x и y</translation>
    </message>
    <message>
        <source>counts cells from 1</source>
        <translation>клетки нумеруются с 1</translation>
    </message>
    <message>
        <source>reverses the rows</source>
        <translation>ряды идут в обратном порядке</translation>
    </message>
    <message>
        <source>swaps U and R</source>
        <translation>перепутаны U и R</translation>
    </message>
    <message>
        <source>takes the extra row and column for cells</source>
        <translation>лишние ряд и столбец приняты за клетки</translation>
    </message>
    <message>
        <source>lists an edge twice</source>
        <translation>ребро указано дважды</translation>
    </message>
    <message>
        <source>leaves the maze through its border</source>
        <translation>рёбра выходят за границу</translation>
    </message>
    <message>
        <source>goes through walls</source>
        <translation>рёбра проходят сквозь стены</translation>
    </message>
    <message>
        <source>always gives the same answer</source>
        <translation>ответ всегда один и тот же</translation>
    </message>
    <message>
        <source>does not stop at a pawn</source>
        <translation>ладья проходит сквозь пешку</translation>
    </message>
    <message>
        <source>does not stop at a bishop</source>
        <translation>ладья проходит сквозь слона</translation>
    </message>
    <message>
        <source>does not stop at any piece</source>
        <translation>ладья проходит сквозь фигуры</translation>
    </message>
    <message>
        <source>counts bishops too</source>
        <translation>слоны посчитаны как пешки</translation>
    </message>
    <message>
        <source>looks only one square away</source>
        <translation>проверяются только соседние поля</translation>
    </message>
    <message>
        <source>forgets one direction</source>
        <translation>забыто одно направление</translation>
    </message>
    <message>
        <source>swaps True and False</source>
        <translation>перепутаны True и False</translation>
    </message>
    <message>
        <source>does not check the rows</source>
        <translation>не проверяются строки</translation>
    </message>
    <message>
        <source>does not check the columns</source>
        <translation>не проверяются столбцы</translation>
    </message>
    <message>
        <source>does not check the boxes</source>
        <translation>не проверяются блоки</translation>
    </message>
    <message>
        <source>checks only the rows</source>
        <translation>проверяются только строки</translation>
    </message>
    <message>
        <source>misses the digit 9</source>
        <translation>пропущена цифра 9</translation>
    </message>
    <message>
        <source>checks only some boxes</source>
        <translation>проверяются не все блоки</translation>
    </message>
    <message>
        <source>Vertices are listed for up to %1 cells. Save the maze as an adjacency list.</source>
        <translation>Вершины показываются, пока клеток не больше %1. Сохраните лабиринт как список смежности.</translation>
    </message>
    <message>
        <source>Edges: %1. The degrees add up to twice that, %2.</source>
        <translation>Рёбер: %1. Сумма степеней вдвое больше: %2.</translation>
    </message>
    <message>
        <source>one list on a line</source>
        <translation>один список в строке</translation>
    </message>
    <message>
        <source>rows with spaces between the cells</source>
        <translation>строки с пробелами между клетками</translation>
    </message>
    <message>
        <source>bare rows</source>
        <translation>строки без пробелов</translation>
    </message>
    <message>
        <source>%1, and then an empty line</source>
        <translation>%1, а затем пустая строка</translation>
    </message>
    <message>
        <source>the number of rows, and then %1</source>
        <translation>число строк, а затем %1</translation>
    </message>
    <message>
        <source>the numbers of rows and columns, and then %1</source>
        <translation>число строк и столбцов, а затем %1</translation>
    </message>
    <message>
        <source>Adjacency list</source>
        <translation>Список смежности</translation>
    </message>
    <message>
        <source>Adjacency matrix</source>
        <translation>Матрица смежности</translation>
    </message>
    <message>
        <source>the views that are kept with boards</source>
        <translation>сохранённые виды досок</translation>
    </message>
    <message>
        <source>an adjacency matrix is written for up to %1 cells; take the adjacency list</source>
        <translation>матрица смежности записывается, пока клеток не больше %1; возьмите список смежности</translation>
    </message>
    <message>
        <source>this task has room for a maze of up to %1 cells</source>
        <translation>в этом задании клеток может быть не больше %1</translation>
    </message>
    <message>
        <source>Find the degrees</source>
        <translation>Найти степени вершин</translation>
    </message>
    <message>
        <source>Write the adjacency list</source>
        <translation>Составить список смежности</translation>
    </message>
    <message>
        <source>Fill in the adjacency matrix</source>
        <translation>Заполнить матрицу смежности</translation>
    </message>
    <message>
        <source>Write a digit for each corner, the bottom row first: 0 for no line, 1 for a line to the right, 2 for a line up, 3 for both. The top and right borders have corners too, so there is one more row and one more column than of cells.</source>
        <translation>Запишите цифру для каждого угла, начиная с нижнего ряда: 0 — линий нет, 1 — линия вправо, 2 — вверх, 3 — обе. Углы есть и на верхней и правой границах, поэтому строк и столбцов на один больше, чем в лабиринте.</translation>
    </message>
    <message>
        <source>Draw the maze. The first string is the bottom row; 0 is no line, 1 a line to the right, 2 a line up, and 3 both. The last string and column are the top and right borders.</source>
        <translation>Нарисуйте лабиринт. Первая строка — нижний ряд; 0 — линий нет, 1 — линия вправо, 2 — вверх, 3 — обе. Последние строка и столбец задают верхнюю и правую границы.</translation>
    </message>
    <message>
        <source>Each cell is a vertex, and each open passage an edge. Write the degree of each vertex, which is the number of its edges.</source>
        <translation>Клетки — вершины графа, проходы — рёбра. Запишите степень каждой вершины, то есть число её рёбер.</translation>
    </message>
    <message>
        <source>Each cell is a vertex, and each open passage an edge. After each vertex, write those that an edge joins it to.</source>
        <translation>Клетки — вершины графа, проходы — рёбра. Для каждой вершины выпишите смежные с ней.</translation>
    </message>
    <message>
        <source>Each cell is a vertex, and each open passage an edge. Write 1 where an edge joins two vertices, and else 0.</source>
        <translation>Клетки — вершины графа, проходы — рёбра. Поставьте 1, если вершины соединены ребром, и 0, если нет.</translation>
    </message>
    <message>
        <source>the overlays, the zoom and the step of a slide</source>
        <translation>слои, масштаб и шаг слайда</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked (%1)</source>
        <translation>архив не распаковывается (%1)</translation>
    </message>
    <message>
        <source>it is locked with a password</source>
        <translation>файл защищён паролем</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>не удаётся создать папку %1</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>файл не читается</translation>
    </message>
    <message>
        <source>it lies more than %1 folders deep</source>
        <translation>папки вложены глубже, чем на %1 уровней</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>папка не читается</translation>
    </message>
    <message>
        <source>it is a folder of an editor or of libraries</source>
        <translation>это служебная папка редактора или библиотек</translation>
    </message>
    <message>
        <source>there are more than %1 files; take a part of them</source>
        <translation>файлов больше %1; возьмите часть из них</translation>
    </message>
    <message>
        <source>it is a link or a device, and not a file</source>
        <translation>это ссылка или устройство, а не файл</translation>
    </message>
    <message>
        <source>the files take more than the limit, 256 MiB</source>
        <translation>файлы занимают больше предела в 256 МиБ</translation>
    </message>
    <message>
        <source>it is larger than the limit, %1 MiB</source>
        <translation>файл больше предела в %1 МиБ</translation>
    </message>
    <message>
        <source>archives are opened only %1 deep</source>
        <translation>открывается не больше %1 вложенных архивов</translation>
    </message>
    <message>
        <source>its path, %1, leads out of the archive</source>
        <translation>путь %1 ведёт за пределы архива</translation>
    </message>
    <message>
        <source>the archive is empty</source>
        <translation>архив пуст</translation>
    </message>
    <message>
        <source>the marks are damaged at byte %1: %2</source>
        <translation>файл оценок повреждён в байте %1: %2</translation>
    </message>
    <message>
        <source>the file holds no marks, or those of a newer Gridwright</source>
        <translation>в файле нет оценок, или его записал более новый Gridwright</translation>
    </message>
    <message>
        <source>found %1; expected a mark, a colon and its least percent, as in 4:80</source>
        <translation>найдено %1; нужны оценка, двоеточие и процент, например 4:80</translation>
    </message>
    <message>
        <source>two marks start at %1%</source>
        <translation>две оценки начинаются с %1%</translation>
    </message>
    <message>
        <source>the lowest mark has to start at 0, as in 2:0</source>
        <translation>низшая оценка должна начинаться с 0, например 2:0</translation>
    </message>
    <message>
        <source>only zip archives are opened; unpack this one</source>
        <translation>открываются только архивы zip; распакуйте этот архив</translation>
    </message>
    <message>
        <source>it is a KuMir program, which is for the robot and not for this exercise</source>
        <translation>это программа на КуМире; она для Робота, а не для этой задачи</translation>
    </message>
    <message>
        <source>it is a compiled program; the source is needed</source>
        <translation>это скомпилированная программа; нужен исходный текст</translation>
    </message>
    <message>
        <source>it is a file of the homework, as it was handed out</source>
        <translation>это выданный файл задания без изменений</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>такого файла или папки нет</translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation>папка пуста</translation>
    </message>
    <message>
        <source>write your solution here</source>
        <translation>напишите здесь своё решение</translation>
    </message>
    <message>
        <source>S</source>
        <translation>С</translation>
    </message>
    <message>
        <source>G</source>
        <translation>Ф</translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>ошибка доступа к памяти (segmentation fault)</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>деление на ноль</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>аварийное завершение</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>недопустимая команда процессора</translation>
    </message>
    <message>
        <source>a file over 16 MiB</source>
        <translation>файл больше 16 МиБ</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>принудительное завершение</translation>
    </message>
    <message>
        <source>this computer has no %1; install the system&apos;s package %2</source>
        <translation>на этом компьютере нет %1; установите системный пакет %2</translation>
    </message>
    <message>
        <source>cannot be run</source>
        <translation>не запускается</translation>
    </message>
    <message>
        <source>It does not compile:
%1</source>
        <translation>Ошибка компиляции:
%1</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>ошибка компиляции</translation>
    </message>
    <message>
        <source>is written in %1</source>
        <translation>написано на %1</translation>
    </message>
    <message>
        <source>gives a wrong answer</source>
        <translation>неверный ответ</translation>
    </message>
    <message>
        <source>hits a wall</source>
        <translation>Робот разбился о стену</translation>
    </message>
    <message>
        <source>has an error in the program</source>
        <translation>ошибка в программе</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>программа зациклилась</translation>
    </message>
    <message>
        <source>works only on some fields</source>
        <translation>работает не во всех обстановках</translation>
    </message>
    <message>
        <source>does not reach the target</source>
        <translation>задание не выполнено</translation>
    </message>
    <message>
        <source>PascalABC.NET</source>
        <translation>PascalABC.NET</translation>
    </message>
    <message>
        <source>Python 2</source>
        <translation>Python 2</translation>
    </message>
    <message>
        <source>the program %1</source>
        <translation>программа остановлена: %1</translation>
    </message>
    <message>
        <source>the folder has no program in Python, C++, Pascal or Java, and no executable</source>
        <translation>в папке нет ни программы на Python, C++, Паскале или Java, ни исполняемого файла</translation>
    </message>
    <message>
        <source>It crashed: %1.%2</source>
        <translation>Ошибка выполнения: %1.%2</translation>
    </message>
    <message>
        <source>returns nothing</source>
        <translation>функция ничего не возвращает</translation>
    </message>
    <message>
        <source>it ended without an answer</source>
        <translation>программа закончилась без ответа</translation>
    </message>
    <message>
        <source>the notebook is damaged, and its cells cannot be read</source>
        <translation>блокнот повреждён, и его ячейки не читаются</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>превышено время</translation>
    </message>
    <message>
        <source>It took more than 1 GiB of memory.</source>
        <translation>Программа заняла больше 1 ГиБ памяти.</translation>
    </message>
    <message>
        <source>takes too much memory</source>
        <translation>превышен предел памяти</translation>
    </message>
    <message>
        <source>It started more than %1 processes or threads.</source>
        <translation>Программа запустила больше %1 процессов или потоков.</translation>
    </message>
    <message>
        <source>starts too many processes</source>
        <translation>слишком много процессов</translation>
    </message>
    <message>
        <source>prints too much</source>
        <translation>слишком большой вывод</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>код возврата %1</translation>
    </message>
    <message>
        <source>these are programs for the robot; open their task first</source>
        <translation>это программы для Робота; сначала откройте их задание</translation>
    </message>
    <message>
        <source>Missing (1, dashed): %1 - %2.</source>
        <translation>Пропущено ребро %1–%2 (пунктир).</translation>
    </message>
    <message>
        <source>%1 (if another program has it open, close it there)</source>
        <translation>%1 (если файл открыт в другой программе, закройте его там)</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>there is no sandbox, because bubblewrap is not installed (on Debian and Ubuntu, &apos;sudo apt install bubblewrap&apos; adds it)</source>
        <translation>песочницы нет, потому что не установлен bubblewrap (в Debian и Ubuntu его ставит команда «sudo apt install bubblewrap»)</translation>
    </message>
    <message>
        <source>AppArmor forbids the user namespaces that the sandbox needs (Gridwright&apos;s .deb has a profile that allows them, and the manual&apos;s page on installing shows how to add it by hand)</source>
        <translation>AppArmor запрещает пространства имён, нужные песочнице (их разрешает профиль из пакета .deb; как добавить его вручную, сказано в руководстве на странице об установке)</translation>
    </message>
    <message>
        <source>this computer has no %1; install %2, and put it on the path</source>
        <translation>на этом компьютере нет %1; установите %2 и добавьте его в PATH</translation>
    </message>
    <message>
        <source>gives no answer that can be read</source>
        <translation>ответ не распознан</translation>
    </message>
    <message>
        <source>1 vertex</source>
        <translation>1 вершина</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vertices</source>
        <translation>
            <numerusform>%Ln вершина</numerusform>
            <numerusform>%Ln вершины</numerusform>
            <numerusform>%Ln вершин</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a Python, C++, Pascal or Java program</source>
        <translation>это не программа на Python, C++, Паскале или Java</translation>
    </message>
    <message>
        <source>It is written in %1, which cannot be run here, so the tests give it no mark.
%2</source>
        <translation>Программа написана на %1 и здесь не запускается, поэтому оценки по тестам у неё нет.
%2</translation>
    </message>
    <message>
        <source>its boards stand in lists</source>
        <translation>его доски записаны списками</translation>
    </message>
    <message>
        <source>expected a name in quotes</source>
        <translation>ожидалось имя в кавычках</translation>
    </message>
    <message>
        <source>expected a colon</source>
        <translation>ожидалось двоеточие</translation>
    </message>
    <message>
        <source>expected a comma or a closing bracket</source>
        <translation>ожидалась запятая или закрывающая скобка</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>кавычка не закрыта</translation>
    </message>
    <message>
        <source>more text follows the last brace</source>
        <translation>после последней скобки есть ещё текст</translation>
    </message>
    <message>
        <source>this value cannot be read</source>
        <translation>это значение не читается</translation>
    </message>
    <message>
        <source>it is not clear who on the class list this is</source>
        <translation>неясно, кто это в списке класса</translation>
    </message>
    <message>
        <source>the archive cannot be made</source>
        <translation>не удаётся создать архив</translation>
    </message>
    <message>
        <source>the system ended its process</source>
        <translation>система завершила её процесс</translation>
    </message>
    <message>
        <source>Its answer cannot be read with certainty from “%1”. The exercise says: %2</source>
        <translation>По тексту «%1» нельзя наверняка понять ответ. В задании сказано: %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>answers in its own words</source>
        <translation>отвечает своими словами</translation>
    </message>
    <message>
        <source>prints the same for every board</source>
        <translation>выводит одно и то же для всех досок</translation>
    </message>
    <message>
        <source>could not be tested on all boards</source>
        <translation>не удалось проверить на всех досках</translation>
    </message>
    <message>
        <source>%1 is there already, and would be replaced; choose another folder</source>
        <translation>там уже есть %1, и он был бы заменён; выберите другую папку</translation>
    </message>
    <message>
        <source>a class list is a text or a CSV file of up to 4 MiB; a spreadsheet has to be saved as CSV</source>
        <translation>список класса — это текст или CSV до 4 МиБ; электронную таблицу нужно сохранить как CSV</translation>
    </message>
    <message>
        <source>the class list names nobody</source>
        <translation>в списке класса никого нет</translation>
    </message>
    <message>
        <source>the class list has more than %1 names</source>
        <translation>в списке класса больше %1 имён</translation>
    </message>
    <message>
        <source>there is no program in this text</source>
        <translation>в этом тексте нет программы</translation>
    </message>
    <message>
        <source>nothing has been handed in</source>
        <translation>ничего не сдано</translation>
    </message>
    <message>
        <source>you have set it aside</source>
        <translation>вы исключили этот файл</translation>
    </message>
    <message>
        <source>another program is saving these marks</source>
        <translation>эти оценки сейчас сохраняет другая программа</translation>
    </message>
    <message>
        <source>has a slip in its text</source>
        <translation>в тексте опечатка</translation>
    </message>
    <message>
        <source>the task checks nothing, since a program that does nothing would pass; write the teacher&apos;s solution, or put dots on the cells to paint</source>
        <translation>задача ничего не проверяет: её решает и пустая программа; напишите решение учителя или поставьте точки в клетках, которые нужно закрасить</translation>
    </message>
    <message>
        <source>The compiler passed the limit of 30 seconds or 1 GiB.</source>
        <translation>Компилятор превысил предел в 30 секунд или 1 ГиБ.</translation>
    </message>
    <message>
        <source>this computer could not run it</source>
        <translation>этот компьютер не смог её запустить</translation>
    </message>
    <message>
        <source>it gives nothing for %1, where %2 is expected</source>
        <translation>программа ничего не сообщает для %1, а ожидается %2</translation>
    </message>
    <message>
        <source>it gives %1 for %2, where %3 is expected</source>
        <translation>программа сообщает %1 для %2, а ожидается %3</translation>
    </message>
    <message>
        <source>it prints %1, and the teacher&apos;s solution prints %2</source>
        <translation>программа выводит %1, а решение учителя — %2</translation>
    </message>
    <message>
        <source>the robot ends facing the wrong way</source>
        <translation>в конце Робот смотрит не в ту сторону</translation>
    </message>
    <message>
        <source>an online judge takes only the three exercises</source>
        <translation>для проверяющей системы подходят только три упражнения</translation>
    </message>
    <message>
        <source>a robot&apos;s task had fields that were struck out; its lengths are unknowns now, so fix or limit those that must not vary</source>
        <translation>в задаче для Робота были вычеркнутые обстановки; теперь её длины стали неизвестными, поэтому закрепите или ограничьте те, что не должны меняться</translation>
    </message>
    <message>
        <source>task %1: %2</source>
        <translation>задача %1: %2</translation>
    </message>
    <message>
        <source>has a right function, but prints a wrong answer when it is run</source>
        <translation>функция верна, но при запуске выводится неверный ответ</translation>
    </message>
    <message>
        <source>One of its functions is right, but the program as a whole prints wrong answers.</source>
        <translation>Одна из функций верна, но программа в целом выводит неверные ответы.</translation>
    </message>
    <message>
        <source>it is the homework&apos;s own self-check</source>
        <translation>это скрипт самопроверки из задания</translation>
    </message>
    <message>
        <source>its programs are for other tasks</source>
        <translation>эти программы написаны для других задач</translation>
    </message>
    <message>
        <source>it is not clear which task it is for; its name should end as solution-2 does</source>
        <translation>неясно, к какой задаче относится файл; его имя должно кончаться как solution-2</translation>
    </message>
    <message>
        <source>Tasks for the robot</source>
        <translation>Задачи для Робота</translation>
    </message>
    <message>
        <source>the task&apos;s hidden fields are damaged; ask the teacher for the file again</source>
        <translation>скрытые обстановки задачи повреждены; попросите у учителя файл ещё раз</translation>
    </message>
    <message>
        <source>a course&apos;s test can judge only a program in KuMir</source>
        <translation>проверка практикума работает только с программами на КуМире</translation>
    </message>
    <message>
        <source>a program for the robot is a .kum, .txt, .py or .gridwright file</source>
        <translation>программа для Робота — это файл .kum, .txt, .py или .gridwright</translation>
    </message>
    <message>
        <source>it is for variant %1, and this is variant %2</source>
        <translation>программа написана для варианта %1, а это вариант %2</translation>
    </message>
    <message>
        <source>it solves the task as it is turned in variant %1</source>
        <translation>программа решает задачу, повёрнутую как в варианте %1</translation>
    </message>
    <message>
        <source>works only while %1 is %2</source>
        <translation>работает, только пока %1 = %2</translation>
    </message>
    <message>
        <source>it %1; at %2, %3</source>
        <translation>программа %1; при значении %2 — %3</translation>
    </message>
    <message>
        <source>it fails when %1 is %2: %3</source>
        <translation>программа ошибается, когда %1 = %2: %3</translation>
    </message>
    <message>
        <source>the field is too large to be stretched</source>
        <translation>поле слишком велико, чтобы его растягивать</translation>
    </message>
    <message>
        <source>the statement cannot be turned with the field, because of the word %1; the manual lists the words that can</source>
        <translation>условие нельзя повернуть вместе с полем из-за слова %1; подходящие слова перечислены в руководстве</translation>
    </message>
    <message>
        <source>a task of a course or for Karel cannot be turned</source>
        <translation>задачу из практикума или для Карела повернуть нельзя</translation>
    </message>
    <message>
        <source>the length of wall %1</source>
        <translation>длина стены %1</translation>
    </message>
    <message>
        <source>the width of gap %1</source>
        <translation>ширина прохода %1</translation>
    </message>
    <message>
        <source>the distance %1</source>
        <translation>расстояние %1</translation>
    </message>
    <message>
        <source>the start&apos;s place %1</source>
        <translation>место старта %1</translation>
    </message>
    <message>
        <source>the number of steps %1</source>
        <translation>число ступеней %1</translation>
    </message>
    <message>
        <source>the robot walks off for ever; the field is endless, so look for a loop that waits for a border</source>
        <translation>Робот уходит без конца; поле бесконечно, поэтому поищите цикл, который ждёт границы</translation>
    </message>
    <message>
        <source>the task %1 is left out: %2</source>
        <translation>задача %1 пропущена: %2</translation>
    </message>
    <message>
        <source>write &apos;использовать Робот&apos;, &apos;алг&apos; and &apos;нач&apos; above the commands, and &apos;кон&apos; below them</source>
        <translation>напишите над командами «использовать Робот», «алг» и «нач», а под ними — «кон»</translation>
    </message>
    <message>
        <source>%1 is the name of an algorithm</source>
        <translation>имя %1 занято алгоритмом</translation>
    </message>
    <message>
        <source>&apos;не&apos; stands twice in a row</source>
        <translation>«не» стоит два раза подряд</translation>
    </message>
    <message>
        <source>truths are compared only with &apos;=&apos; and &apos;&lt;&gt;&apos;</source>
        <translation>логические значения сравнивают только знаками «=» и «&lt;&gt;»</translation>
    </message>
    <message>
        <source>the program has to start with &apos;использовать Робот&apos;</source>
        <translation>программа должна начинаться строкой «использовать Робот»</translation>
    </message>
    <message>
        <source>a part of a string cannot take a result</source>
        <translation>часть строки не может принять результат</translation>
    </message>
    <message>
        <source>an algorithm without arguments has no brackets</source>
        <translation>алгоритму без аргументов скобки не нужны</translation>
    </message>
    <message>
        <source>one character of a string can take only one character</source>
        <translation>на место одного символа строки можно поставить только один символ</translation>
    </message>
    <message>
        <source>the result is not a whole number from −2147483648 to 2147483647</source>
        <translation>результат не является целым числом от −2147483648 до 2147483647</translation>
    </message>
    <message>
        <source>the actor %1 is not here; Gridwright has only &apos;Робот&apos; and &apos;Строки&apos;</source>
        <translation>исполнителя %1 здесь нет; в Gridwright есть только «Робот» и «Строки»</translation>
    </message>
    <message>
        <source>a comment starts with &apos;|&apos;</source>
        <translation>комментарий начинается знаком «|»</translation>
    </message>
    <message>
        <source>a whole number cannot start with 0</source>
        <translation>целое число не может начинаться с нуля</translation>
    </message>
    <message>
        <source>the range of a random number is empty</source>
        <translation>диапазон случайного числа пуст</translation>
    </message>
    <message>
        <source>the bounds of a parameter cannot call an algorithm</source>
        <translation>в границах параметра нельзя вызывать алгоритм</translation>
    </message>
    <message>
        <source>%1 belongs to no open block</source>
        <translation>%1 не относится ни к одной открытой конструкции</translation>
    </message>
    <message>
        <source>%1 stands outside any algorithm</source>
        <translation>%1 стоит вне алгоритма</translation>
    </message>
    <message>
        <source>the name of an actor</source>
        <translation>имя исполнителя</translation>
    </message>
    <message>
        <source>&apos;использовать&apos; belongs at the start of the program</source>
        <translation>«использовать» пишут в начале программы</translation>
    </message>
    <message>
        <source>a table has at most three dimensions</source>
        <translation>у таблицы бывает не больше трёх измерений</translation>
    </message>
    <message>
        <source>a declaration takes only a constant; give other values with &apos;:=&apos; in the next line</source>
        <translation>в описании можно указать только константу; другое значение присвойте знаком «:=» в следующей строке</translation>
    </message>
    <message>
        <source>a declaration gives its value with &apos;=&apos;, and not with &apos;:=&apos;</source>
        <translation>в описании значение задают знаком «=», а не «:=»</translation>
    </message>
    <message>
        <source>&apos;при&apos; is expected after this &apos;выбор&apos;</source>
        <translation>после этого «выбор» ожидается «при»</translation>
    </message>
    <message>
        <source>a part of a string cannot be read</source>
        <translation>часть строки нельзя ввести</translation>
    </message>
    <message>
        <source>Windows-1251 lacks this character; use &apos;юникод&apos;</source>
        <translation>этого символа нет в Windows-1251; используйте «юникод»</translation>
    </message>
    <message>
        <source>the characters of a string count from 1</source>
        <translation>символы строки нумеруются с 1</translation>
    </message>
    <message>
        <source>the number of characters to delete is below 0</source>
        <translation>число удаляемых символов меньше нуля</translation>
    </message>
    <message>
        <source>the table %1 has no cells, because an index runs from %2 to %3</source>
        <translation>в таблице %1 нет элементов, потому что индекс меняется от %2 до %3</translation>
    </message>
    <message>
        <source>the drawing is larger than the limit, 16 MiB or a million parts</source>
        <translation>рисунок превышает предел: 16 МиБ или миллион частей</translation>
    </message>
    <message>
        <source>the drawing has a picture within it; open that picture</source>
        <translation>внутри рисунка есть картинка; откройте саму картинку</translation>
    </message>
    <message>
        <source>a compressed drawing is not read; save it as plain SVG</source>
        <translation>сжатый рисунок не читается; сохраните его как обычный SVG</translation>
    </message>
    <message>
        <source>a picture with its size in cells and its four corners</source>
        <translation>картинка с размером в клетках и четырьмя углами</translation>
    </message>
    <message numerus="yes">
        <source>the picture has a grid of %1×%2 cells, but its ink is in doubt in %n place(s), first %3 pixels from the left and %4 from the top</source>
        <translation>
            <numerusform>на картинке сетка %1×%2, но в %n месте стены под сомнением; первое из них в пикселях — %3 слева и %4 сверху</numerusform>
            <numerusform>на картинке сетка %1×%2, но в %n местах стены под сомнением; первое из них в пикселях — %3 слева и %4 сверху</numerusform>
            <numerusform>на картинке сетка %1×%2, но в %n местах стены под сомнением; первое из них в пикселях — %3 слева и %4 сверху</numerusform>
        </translation>
    </message>
    <message>
        <source>no even grid with a border explains this picture; it may be a photograph or a scan</source>
        <translation>на картинке не нашлось ровной сетки с границей; возможно, это фотография или скан</translation>
    </message>
    <message>
        <source>some spots of colour are not read; one green spot is the start, and one red spot is the goal</source>
        <translation>некоторые цветные пятна не прочитаны; одно зелёное пятно означает старт, а одно красное — финиш</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>the map&apos;s tiles have walls on their sides, and only a tile that is a whole wall can be read</source>
        <translation>у тайлов этой карты стены стоят по сторонам, а прочитать можно только тайл, который целиком является стеной</translation>
    </message>
    <message>
        <source>tiles that collide only along an edge are read as free</source>
        <translation>тайлы, у которых столкновение есть только вдоль края, прочитаны как свободные</translation>
    </message>
    <message>
        <source>the tiles of that tileset are read as free</source>
        <translation>тайлы этого набора прочитаны как свободные</translation>
    </message>
    <message>
        <source>the map does not say what is solid, so tile %1 of the layer %2 is taken, which fills most of the border</source>
        <translation>в карте не сказано, что в ней сплошное, поэтому взят тайл %1 слоя %2, которым занята большая часть границы</translation>
    </message>
    <message>
        <source>the map does not say what is solid, so every tile of the layer %1 is taken</source>
        <translation>в карте не сказано, что в ней сплошное, поэтому взяты все тайлы слоя %1</translation>
    </message>
    <message>
        <source>thin walls cannot show the tile in column %1 and row %2, so each tile is read as a cell</source>
        <translation>тонкими стенами нельзя показать тайл в столбце %1 и ряду %2, поэтому каждый тайл прочитан как клетка</translation>
    </message>
    <message>
        <source>the layers of this map would inflate past the limit for a file, %1 MiB</source>
        <translation>слои этой карты после распаковки превысили бы предел для файла, %1 МиБ</translation>
    </message>
    <message>
        <source>the map&apos;s groups stand within each other too deep</source>
        <translation>группы карты вложены друг в друга слишком глубоко</translation>
    </message>
    <message>
        <source>the layer %1</source>
        <translation>слой %1</translation>
    </message>
    <message>
        <source>the property %1</source>
        <translation>свойство %1</translation>
    </message>
    <message>
        <source>the tileset %1</source>
        <translation>набор тайлов %1</translation>
    </message>
    <message>
        <source>the tileset %1 is not read: %2</source>
        <translation>набор тайлов %1 не прочитан: %2</translation>
    </message>
    <message>
        <source>there is no such file beside the map</source>
        <translation>рядом с картой нет такого файла</translation>
    </message>
    <message>
        <source>the tilesets take more than the limit, 32 MiB</source>
        <translation>наборы тайлов превышают предел, 32 МиБ</translation>
    </message>
    <message>
        <source>the objects of the layer %1</source>
        <translation>объекты слоя %1</translation>
    </message>
    <message>
        <source>it is not a map of Tiled&apos;s in JSON</source>
        <translation>это не карта Tiled в JSON</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>Карта Tiled в JSON</translation>
    </message>
    <message>
        <source>the picture under the maze</source>
        <translation>картинка под лабиринтом</translation>
    </message>
    <message>
        <source>an algorithm with arguments or a value needs a name</source>
        <translation>алгоритму с аргументами или значением нужно имя</translation>
    </message>
    <message>
        <source>&apos;использовать Робот&apos; stands a second time</source>
        <translation>«использовать Робот» написано второй раз</translation>
    </message>
    <message>
        <source>a variable cannot be declared inside a loop or a branch</source>
        <translation>величину нельзя описывать внутри цикла или ветвления</translation>
    </message>
    <message>
        <source>the map&apos;s objects for collision are not read; only tiles are</source>
        <translation>объекты столкновений в карте не читаются; читаются только тайлы</translation>
    </message>
    <message>
        <source>the layer %1 is not read, because others say what is solid</source>
        <translation>слой %1 не прочитан, потому что сплошные тайлы заданы в других</translation>
    </message>
    <message>
        <source>the name of a maze&apos;s grid, such as hexagons</source>
        <translation>название сетки лабиринта, например hexagons</translation>
    </message>
    <message>
        <source>the format %1 needs squares, and the board is a %2</source>
        <translation>формату %1 нужны квадратные клетки, а это %2</translation>
    </message>
    <message>
        <source>from the top to the centre</source>
        <translation>сверху в центр</translation>
    </message>
    <message>
        <source>the difficulty &apos;%1&apos; was not reached in this %2, only &apos;%3&apos;; ask for that one, or try another size or algorithm</source>
        <translation>%2 не достиг сложности «%1», получилась «%3»; выберите её или попробуйте другой размер или алгоритм</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Квадраты</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Соты</translation>
    </message>
    <message>
        <source>maze of %1×%2 hexagons</source>
        <translation>лабиринт из сот %1×%2</translation>
    </message>
    <message>
        <source>A digit adds 2 for the left wall, 1 for the lower left one and 4 for the lower right one.</source>
        <translation>Цифра — это сумма: 2 за левую стену, 1 за нижнюю левую и 4 за нижнюю правую.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Кольца</translation>
    </message>
    <message>
        <source>round maze of %2 rings</source>
        <translation>круглый лабиринт (колец: %2)</translation>
    </message>
    <message>
        <source>A digit adds 2 for the anticlockwise wall, and 1 for the inward one.</source>
        <translation>Цифра — это сумма: 2 за стену против часовой стрелки и 1 за внутреннюю.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>maze of %1×%2 triangles</source>
        <translation>лабиринт из треугольников %1×%2</translation>
    </message>
    <message>
        <source>A digit adds 2 for the left wall, and 1 for the base of a triangle that points up.</source>
        <translation>Цифра — это сумма: 2 за левую стену и 1 за основание треугольника, который смотрит вверх.</translation>
    </message>
    <message>
        <source>this is too small; the least is a %1</source>
        <translation>размер слишком мал; самый маленький — %1</translation>
    </message>
    <message>
        <source>this is too large; only a maze of squares may have over 250,000 cells</source>
        <translation>размер слишком велик; больше 250 000 клеток может быть только в лабиринте из квадратов</translation>
    </message>
    <message>
        <source>this needs squares, and the board is a %1</source>
        <translation>здесь нужны квадратные клетки, а это %1</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n code(s); expected %1</source>
        <translation>
            <numerusform>в этой строке %n код; ожидалось %1</numerusform>
            <numerusform>в этой строке %n кода; ожидалось %1</numerusform>
            <numerusform>в этой строке %n кодов; ожидалось %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no code for this place; expected one of %2</source>
        <translation>%1 не может быть кодом этого места; возможны %2</translation>
    </message>
    <message>
        <source>this task needs squares; a %1 takes only the task of finding the route</source>
        <translation>этому заданию нужны квадратные клетки; %1 подходит только для поиска пути</translation>
    </message>
    <message>
        <source>not decided</source>
        <translation>не выяснено</translation>
    </message>
    <message>
        <source>sudoku %1×%1</source>
        <translation>судоку %1×%1</translation>
    </message>
    <message>
        <source>the exercise is for sudokus of 9×9, and the board is a %1</source>
        <translation>задача поставлена для судоку 9×9, а это %1</translation>
    </message>
    <message>
        <source>There is no hint: %1.</source>
        <translation>Подсказки нет: %1.</translation>
    </message>
    <message>
        <source>No digit is wrong so far.</source>
        <translation>Пока все цифры верны.</translation>
    </message>
    <message>
        <source>this sudoku has several solutions</source>
        <translation>у этого судоку несколько решений</translation>
    </message>
    <message>
        <source>%1 cannot stand in a sudoku; expected 1 to %2 or a dot</source>
        <translation>%1 не может стоять в судоку; ожидалась цифра от 1 до %2 или точка</translation>
    </message>
    <message>
        <source>the symbols %1 are read as 1–%2, in their order</source>
        <translation>символы %1 прочитаны по порядку как 1–%2</translation>
    </message>
    <message>
        <source>the search gave up, because this grid is too hard to decide</source>
        <translation>поиск сдался: эта сетка слишком трудна для перебора</translation>
    </message>
    <message>
        <source>Chain: if %1 is not in %2, then along the lines each circle is true and each square false, so %3 is in %4. Either way, the struck candidates go.</source>
        <translation>Цепочка: если в %2 нет цифры %1, то вдоль линий все кружки верны, а квадраты ложны, и в %4 стоит %3. В обоих случаях зачёркнутые кандидаты отпадают.</translation>
    </message>
    <message>
        <source>Colouring: along the lines, %1 stands either in all the circles or in all the squares. %2 sees another square, so it is the circles.</source>
        <translation>Раскраска: вдоль линий цифра %1 стоит либо во всех кружках, либо во всех квадратах. %2 видит другой квадрат, значит, верны кружки.</translation>
    </message>
    <message>
        <source>Colouring: along the lines, %1 stands either in all the circles or in all the squares. So no cell that sees one of each can have it.</source>
        <translation>Раскраска: вдоль линий цифра %1 стоит либо во всех кружках, либо во всех квадратах. Значит, её нет в клетках, которые видят и кружок, и квадрат.</translation>
    </message>
    <message>
        <source>%4: rows %1 have room for %2 only in columns %3, so no other row can have it there.</source>
        <translation>%4: в строках %1 цифра %2 возможна только в столбцах %3, поэтому в других строках её там нет.</translation>
    </message>
    <message>
        <source>%4: columns %1 have room for %2 only in rows %3, so no other column can have it there.</source>
        <translation>%4: в столбцах %1 цифра %2 возможна только в строках %3, поэтому в других столбцах её там нет.</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Рыба-меч</translation>
    </message>
    <message>
        <source>Two-string kite: %1 and %2 have two places each for %3, and %4 share a box. So %5 or %6 has it, and no cell that sees both can.</source>
        <translation>Воздушный змей: %1 и %2 имеют по два места для цифры %3, а %4 лежат в одном блоке. Значит, она стоит в %5 или %6, и её нет в клетках, которые видят обе.</translation>
    </message>
    <message>
        <source>Naked quad: %1 can take only %2, so the rest of %3 cannot have these digits.</source>
        <translation>Открытая четвёрка: в %1 возможны только %2, поэтому %3 больше нигде их не содержит.</translation>
    </message>
    <message>
        <source>Hidden quad: %1 has room for %2 only in %3, so these cells can take nothing else.</source>
        <translation>Скрытая четвёрка: %1 вмещает %2 только в %3, поэтому других цифр в этих клетках нет.</translation>
    </message>
    <message>
        <source>Skyscraper: %1 and %2 have two places each for %3, and %4 cannot both have it. So %5 or %6 has it, and no cell that sees both can.</source>
        <translation>Небоскрёб: %1 и %2 имеют по два места для цифры %3, а сразу в %4 она стоять не может. Значит, она в %5 или %6, и её нет в клетках, которые видят обе.</translation>
    </message>
    <message>
        <source>Unique rectangle: with only %1 in %2, these digits could be swapped, but the puzzle has one solution. %3</source>
        <translation>Уникальный прямоугольник: будь в %2 только %1, их можно было бы поменять местами, а решение единственно. %3</translation>
    </message>
    <message>
        <source>So %1 has another digit.</source>
        <translation>Значит, в %1 стоит другая цифра.</translation>
    </message>
    <message>
        <source>So %1 or %2 has %3, and no cell that sees both can.</source>
        <translation>Значит, в %1 или %2 стоит %3, и этой цифры нет в клетках, которые видят обе.</translation>
    </message>
    <message>
        <source>One of %1 and %2 must have %3, so neither can have %4.</source>
        <translation>В %1 или %2 обязана стоять цифра %3, поэтому цифры %4 нет ни в одной из них.</translation>
    </message>
    <message>
        <source>W-wing: if %1 and %2 were both %3, %4 would have no place for it. So one of them is %5, and no cell that sees both can be.</source>
        <translation>W-wing: если и в %1, и в %2 стоит %3, то %4 остаётся без этой цифры. Значит, в одной из них стоит %5, и её нет в клетках, которые видят обе.</translation>
    </message>
    <message>
        <source>XYZ-wing: either %1 is %2, or it forces %2 into %3 or %4. So no cell that sees all three can have %2.</source>
        <translation>XYZ-wing: цифра %2 либо стоит в %1, либо вынужденно попадает в %3 или %4. Значит, её нет в клетках, которые видят все три.</translation>
    </message>
    <message>
        <source>XY-wing: whichever digit %1 takes, it forces %2 into %3 or %4. So no cell that sees both can have %2.</source>
        <translation>XY-wing: что бы ни стояло в %1, цифра %2 попадает в %3 или %4. Значит, её нет в клетках, которые видят обе.</translation>
    </message>
    <message>
        <source>The solution, hint by hint</source>
        <translation>Решение по подсказкам</translation>
    </message>
    <message>
        <source>Fill the grid so that each row, column and box has each digit once.</source>
        <translation>Заполните сетку так, чтобы в каждой строке, столбце и блоке каждая цифра стояла один раз.</translation>
    </message>
    <message>
        <source>The puzzle is %1, with exactly one solution. F9 checks your digits.</source>
        <translation>Это %1, решение одно. F9 проверит ваши цифры.</translation>
    </message>
    <message>
        <source>the steps are being worked out</source>
        <translation>шаги вычисляются</translation>
    </message>
    <message>
        <source>Chain through sets: cells with one candidate too many keep all their other digits once one goes. So if %1 is not in %2, then along the lines %3 is in %4. Either way, the struck candidates go.</source>
        <translation>Цепочка через наборы: если у клеток один лишний кандидат, то без одной цифры в них остаются все прочие. Поэтому, если в %2 нет цифры %1, то вдоль линий в %4 стоит %3. В обоих случаях зачёркнутые кандидаты отпадают.</translation>
    </message>
    <message>
        <source>each side of the paper must have %1 to %2 mm</source>
        <translation>каждая сторона бумаги должна быть от %1 до %2 мм</translation>
    </message>
    <message>
        <source>the margins leave no room on this paper</source>
        <translation>отступы не оставляют места на такой бумаге</translation>
    </message>
    <message>
        <source>a book&apos;s design, with paper that has room within its margins</source>
        <translation>оформление книжки с бумагой, на которой отступы оставляют место</translation>
    </message>
    <message>
        <source>the book&apos;s design</source>
        <translation>оформление книжки</translation>
    </message>
    <message>
        <source>far apart</source>
        <translation>далеко друг от друга</translation>
    </message>
    <message>
        <source>the difficulty &apos;%1&apos; needs at least %2 cells, and this %3 has %4; take a larger size</source>
        <translation>для сложности «%1» клеток должно быть не меньше %2, а здесь (%3) их %4; возьмите размер побольше</translation>
    </message>
    <message>
        <source>the difficulty &apos;%1&apos; allows at most %2 cells, and this %3 has %4; take a smaller size</source>
        <translation>для сложности «%1» клеток должно быть не больше %2, а здесь (%3) их %4; возьмите размер поменьше</translation>
    </message>
    <message>
        <source>these boxes are %1 wide and %2 high; turn the grid, so that they are %2 wide and %1 high</source>
        <translation>ширина этих блоков %1, а высота %2; поверните сетку, чтобы ширина стала %2, а высота %1</translation>
    </message>
    <message>
        <source>this maze has no route from the start to a goal</source>
        <translation>в этом лабиринте нет пути от старта к финишу</translation>
    </message>
    <message>
        <source>%1; these boards need mending too: %2</source>
        <translation>%1; исправить нужно и эти доски: %2</translation>
    </message>
    <message>
        <source>a book takes up to %1 boards; split the file</source>
        <translation>в книжке может быть до %1 досок; разделите файл</translation>
    </message>
    <message>
        <source>passages of %1 mm leave no room for a maze; take larger paper, or fewer boards on a page</source>
        <translation>с проходами по %1 мм лабиринт не помещается; возьмите бумагу побольше или меньше досок на странице</translation>
    </message>
    <message>
        <source>choose at least one kind of puzzle</source>
        <translation>выберите хотя бы один вид головоломок</translation>
    </message>
    <message>
        <source>these words need at least %1×%2 cells to be read</source>
        <translation>чтобы эти слова читались, нужно не меньше %1×%2 клеток</translation>
    </message>
    <message>
        <source>the program could not be started: %1</source>
        <translation>программу не удалось запустить: %1</translation>
    </message>
    <message>
        <source>there is no sandbox, because the files and the socket for testing it could not be made</source>
        <translation>песочницы нет, потому что не удалось создать файлы и сокет для её проверки</translation>
    </message>
    <message>
        <source>read a file outside it</source>
        <translation>прочитать файл снаружи</translation>
    </message>
    <message>
        <source>write a file outside it</source>
        <translation>записать файл снаружи</translation>
    </message>
    <message>
        <source>use the network</source>
        <translation>воспользоваться сетью</translation>
    </message>
    <message>
        <source>there is no sandbox, because a test program in it could %1</source>
        <translation>песочницы нет, потому что пробная программа в ней смогла %1</translation>
    </message>
    <message>
        <source>this system cannot make an AppContainer</source>
        <translation>эта система не может создать AppContainer</translation>
    </message>
    <message>
        <source>this computer has no Python 3.9 or later that starts here; its installer from python.org needs no administrator</source>
        <translation>на этом компьютере нет Python 3.9 или новее, который здесь запускается; установщику с python.org не нужны права администратора</translation>
    </message>
    <message>
        <source>its notes have over %1 characters, too many for an instruction</source>
        <translation>в заметках больше %1 знаков, а это слишком много для задания</translation>
    </message>
    <message>
        <source>the name on the cover: %1</source>
        <translation>имя на обложке: %1</translation>
    </message>
    <message>
        <source>the fonts of this computer cannot draw these words</source>
        <translation>шрифтами этого компьютера эти слова не нарисовать</translation>
    </message>
</context>
<context>
    <name>MoodleWorksheet</name>
    <message>
        <source>Tests passed: %1 of %2.</source>
        <translation>Пройдено тестов: %1 из %2.</translation>
    </message>
    <message>
        <source>Likely cause: %1.</source>
        <translation>Вероятная причина: %1.</translation>
    </message>
    <message>
        <source>%1 is not on the worksheet.</source>
        <translation>В ведомости нет ученика %1.</translation>
    </message>
    <message>
        <source>Moodle has locked the grade of %1.</source>
        <translation>В Moodle заблокирована оценка ученика %1.</translation>
    </message>
    <message>
        <source>The mark %1 of %2 is not on the scale, so Moodle gets no grade.</source>
        <translation>Оценки %1 (%2) нет в шкале, поэтому в Moodle она не попадёт.</translation>
    </message>
    <message>
        <source>The grade of %1 was %2, and is now %3.</source>
        <translation>Оценка ученика %1 была %2, а стала %3.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>PracticePanel</name>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Stop practising (F8)</source>
        <translation>Закончить тренировку (F8)</translation>
    </message>
    <message>
        <source>Check (F9)</source>
        <translation>Проверить (F9)</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока неверно</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Верно: %1</translation>
    </message>
    <message>
        <source>Wrong, and crossed: %1</source>
        <translation>Лишних (с крестиком): %1</translation>
    </message>
    <message>
        <source>Missed, and dashed: %1</source>
        <translation>Пропущено (пунктир): %1</translation>
    </message>
</context>
<context>
    <name>PreferenceMenus</name>
    <message>
        <source>Grap&amp;h As</source>
        <translation>Запись гра&amp;фа</translation>
    </message>
    <message>
        <source>&amp;Edges</source>
        <translation>&amp;Рёбра</translation>
    </message>
    <message>
        <source>&amp;Tuples</source>
        <translation>&amp;Кортежи</translation>
    </message>
    <message>
        <source>&amp;Degrees</source>
        <translation>&amp;Степени</translation>
    </message>
    <message>
        <source>Adjacency &amp;List</source>
        <translation>С&amp;писок смежности</translation>
    </message>
    <message>
        <source>Adjacency &amp;Matrix</source>
        <translation>&amp;Матрица смежности</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>Te&amp;xt As</source>
        <translation>&amp;Запись текста</translation>
    </message>
    <message>
        <source>&amp;Theme and Language</source>
        <translation>&amp;Тема и язык</translation>
    </message>
    <message>
        <source>The System&apos;s &amp;Theme</source>
        <translation>Тема &amp;как в системе</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s Language</source>
        <translation>&amp;Язык как в системе</translation>
    </message>
</context>
<context>
    <name>ProgramTabs</name>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>Программа ничего не вывела.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Строка %1</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Another program asks for this file, so it may be only a part of that.</source>
        <translation>Этот файл нужен другой программе и может быть лишь её частью.</translation>
    </message>
    <message>
        <source>Your mended copy is tested.</source>
        <translation>Проверяется исправленная вами копия.</translation>
    </message>
    <message>
        <source>You gave %1 before the work or the task changed.</source>
        <translation>Вы поставили %1 до того, как изменилась работа или задача.</translation>
    </message>
    <message>
        <source>Your comment is from before the work or the task changed, and is not sent.</source>
        <translation>Ваш комментарий написан до изменения работы или задачи и не отправляется.</translation>
    </message>
    <message>
        <source>The tests give %1, but you gave %2 for another file of this pupil&apos;s.</source>
        <translation>По тестам выходит %1, но за другой файл этого ученика вы поставили %2.</translation>
    </message>
    <message>
        <source>The same but for names, spaces and comments: %1.</source>
        <translation>Совпадает с точностью до имён, пробелов и комментариев: %1.</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>passed</source>
        <translation>зачтено</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>неверный ответ</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>превышено время</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>не проверено</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Run the program again whenever the board is edited or the file is saved</source>
        <translation>Запускать программу заново после каждой правки доски и сохранения файла</translation>
    </message>
    <message>
        <source>The answer to check</source>
        <translation>Ответ для проверки</translation>
    </message>
    <message>
        <source>Paste or type somebody&apos;s answer here</source>
        <translation>Вставьте или наберите здесь чей-нибудь ответ</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Copy the picture and its sentences</source>
        <translation>Копировать рисунок и пояснения</translation>
    </message>
    <message>
        <source>Stop checking (Ctrl+K)</source>
        <translation>Закончить проверку (Ctrl+K)</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Следить за %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Ожидалось: %1</translation>
    </message>
    <message>
        <source>Got: %1</source>
        <translation>Получено: %1</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>ответа нет</translation>
    </message>
</context>
<context>
    <name>RobotHandout</name>
    <message>
        <source>Example %1</source>
        <translation>Пример %1</translation>
    </message>
    <message>
        <source>Example %1, before and after</source>
        <translation>Пример %1: до и после</translation>
    </message>
    <message>
        <source>The robot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>What to write</source>
        <translation>Что нужно написать</translation>
    </message>
    <message>
        <source>The picture shows one field of many, and the program has to work on all that fit the statement.</source>
        <translation>На рисунке показана одна обстановка из многих, а программа должна работать во всех, которые подходят под условие.</translation>
    </message>
    <message>
        <source>Open task.gridwright in Gridwright, write the program there, and press Hand In. Or finish %1, and hand in that file. The fields also open in KuMir.</source>
        <translation>Откройте task.gridwright в Gridwright, напишите там программу и нажмите «Сдать». Можно также дописать %1 и сдать этот файл. Обстановки открываются и в КуМире.</translation>
    </message>
    <message>
        <source>A program that you write elsewhere has to start with this line.</source>
        <translation>Если вы пишете программу не в этих файлах, начните её с такой строки.</translation>
    </message>
    <message>
        <source>This command checks a program in Python, and needs nothing else.</source>
        <translation>Эта команда проверяет программу на Python, и больше ничего для неё не нужно.</translation>
    </message>
</context>
<context>
    <name>RobotPanel</name>
    <message>
        <source>Which program is shown</source>
        <translation>Какая программа показана</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Teacher&apos;s solution</source>
        <translation>Решение учителя</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Открыть программу</translation>
    </message>
    <message>
        <source>Put the robot away (F12)</source>
        <translation>Убрать Робота (F12)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Run or pause (F7)</source>
        <translation>Выполнить или приостановить (F7)</translation>
    </message>
    <message>
        <source>Stop (Shift+F7)</source>
        <translation>Стоп (Shift+F7)</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Назад (Page Up)</translation>
    </message>
    <message>
        <source>Forward (Page Down)</source>
        <translation>Вперёд (Page Down)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>Проверить класс…</translation>
    </message>
    <message>
        <source>Write the Moves as the Program</source>
        <translation>Записать ходы как программу</translation>
    </message>
    <message>
        <source>Unknowns…</source>
        <translation>Неизвестные…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Сдать…</translation>
    </message>
    <message>
        <source>Type the input, and press Enter</source>
        <translation>Введите значение и нажмите Enter</translation>
    </message>
    <message>
        <source>Insert a command (Ctrl+Space)</source>
        <translation>Вставить команду (Ctrl+Пробел)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
</context>
<context>
    <name>SelfCheck</name>
    <message>
        <source>There is no such file:</source>
        <translation>Нет такого файла:</translation>
    </message>
    <message>
        <source>Failed on test</source>
        <translation>Ошибка на тесте</translation>
    </message>
    <message>
        <source>All tests are passed.</source>
        <translation>Все тесты пройдены.</translation>
    </message>
    <message>
        <source>The program does not end.</source>
        <translation>Программа не заканчивается.</translation>
    </message>
    <message>
        <source>Compile the program first, and name the compiled file.</source>
        <translation>Сначала скомпилируйте программу и укажите полученный файл.</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>Ожидалось:</translation>
    </message>
    <message>
        <source>Got:</source>
        <translation>Получено:</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>The robot hits a wall.</source>
        <translation>Робот разбился о стену.</translation>
    </message>
    <message>
        <source>There is no beeper.</source>
        <translation>Маячка нет.</translation>
    </message>
    <message>
        <source>Wrong cells, as column and row from the top left:</source>
        <translation>Неверные клетки (столбец и строка от левого верхнего угла):</translation>
    </message>
    <message>
        <source>The robot ends in the wrong cell.</source>
        <translation>Робот остановился не в той клетке.</translation>
    </message>
    <message>
        <source>The robot ends facing the wrong way.</source>
        <translation>В конце Робот смотрит не в ту сторону.</translation>
    </message>
    <message>
        <source>statement</source>
        <translation>условие</translation>
    </message>
</context>
<context>
    <name>Showpieces</name>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кот</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>HELLO</source>
        <translation>УРА</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыба</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>Для знатоков</translation>
    </message>
    <message>
        <source>Micromouse contest</source>
        <translation>Для micromouse</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круглый</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Соты</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Пирамида</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation>%L1/с</translation>
    </message>
    <message>
        <source>Stop stepping (F6)</source>
        <translation>Закончить разбор (F6)</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Назад (Page Up)</translation>
    </message>
    <message>
        <source>Play or pause (F7)</source>
        <translation>Пуск или пауза (F7)</translation>
    </message>
    <message>
        <source>Forward (Page Down)</source>
        <translation>Вперёд (Page Down)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Процент</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a number of tests</comment>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>Контрпример</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Pupils who still wait for you to look at their work, and have no mark: %1.</source>
        <translation>Учеников, чьи работы ещё ждут вашего просмотра и остаются без оценки: %1.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Resize the Maze</source>
        <translation>Размер лабиринта</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>Change &amp;columns:</source>
        <translation>Менять &amp;столбцы:</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>справа</translation>
    </message>
    <message>
        <source>on both sides</source>
        <translation>с обеих сторон</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>слева</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>Change &amp;rows:</source>
        <translation>Менять &amp;ряды:</translation>
    </message>
    <message>
        <source>at the top</source>
        <translation>сверху</translation>
    </message>
    <message>
        <source>at both ends</source>
        <translation>сверху и снизу</translation>
    </message>
    <message>
        <source>at the bottom</source>
        <translation>снизу</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Исправление…</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln wall(s).</source>
        <translation>
            <numerusform>Убрана %Ln стена.</numerusform>
            <numerusform>Убраны %Ln стены.</numerusform>
            <numerusform>Убрано %Ln стен.</numerusform>
        </translation>
    </message>
    <message>
        <source>There were no loops.</source>
        <translation>Циклов и так не было.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln wall(s).</source>
        <translation>
            <numerusform>Добавлена %Ln стена.</numerusform>
            <numerusform>Добавлены %Ln стены.</numerusform>
            <numerusform>Добавлено %Ln стен.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>Изменить ра&amp;змер…</translation>
    </message>
    <message>
        <source>&amp;Fill All Walls</source>
        <translation>&amp;Поставить все стены</translation>
    </message>
    <message>
        <source>&amp;Clear All Inner Walls</source>
        <translation>&amp;Убрать все внутренние стены</translation>
    </message>
    <message>
        <source>Close the &amp;Border</source>
        <translation>Замкнуть &amp;границу</translation>
    </message>
    <message>
        <source>Remove &amp;Loops</source>
        <translation>Убрать &amp;циклы</translation>
    </message>
    <message>
        <source>no lines</source>
        <translation>без линий</translation>
    </message>
    <message>
        <source>U and R</source>
        <translation>U и R</translation>
    </message>
    <message>
        <source>Corner %1 has code %2.</source>
        <translation>Код угла %1 — %2.</translation>
    </message>
    <message>
        <source>Release to finish the stroke, or press Esc to cancel it.</source>
        <translation>Отпустите кнопку, чтобы закончить линию; Esc отменит её.</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Нарисовать стены</translation>
    </message>
    <message>
        <source>Erase Walls</source>
        <translation>Стереть стены</translation>
    </message>
    <message>
        <source>Click to remove %1.</source>
        <translation>Щелчок уберёт %1.</translation>
    </message>
    <message>
        <source>Click to add %1.</source>
        <translation>Щелчок добавит %1.</translation>
    </message>
    <message>
        <source>Click to remove %1: the code becomes %2 and no edge changes.</source>
        <translation>Щелчок уберёт %1: код станет %2, рёбра не изменятся.</translation>
    </message>
    <message>
        <source>Click to add %1: the code becomes %2 and no edge changes.</source>
        <translation>Щелчок добавит %1: код станет %2, рёбра не изменятся.</translation>
    </message>
    <message>
        <source>Click to remove %1: the code becomes %2 and the edge %3 opens.</source>
        <translation>Щелчок уберёт %1: код станет %2, появится ребро %3.</translation>
    </message>
    <message>
        <source>Click to add %1: the code becomes %2 and the edge %3 closes.</source>
        <translation>Щелчок добавит %1: код станет %2, исчезнет ребро %3.</translation>
    </message>
    <message>
        <source>Click to make it %1; right-click goes back.</source>
        <translation>Щелчок сменит его на %1; правая кнопка — назад.</translation>
    </message>
    <message>
        <source>Change Corner</source>
        <translation>Изменить угол</translation>
    </message>
    <message>
        <source>U and R toggle its lines; 0 to 3 set the code.</source>
        <translation>U и R переключают его линии; 0–3 задают код.</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>&amp;Стена</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Угол</translation>
    </message>
    <message>
        <source>Click a corner to take it through the codes 0, 1, 2 and 3.</source>
        <translation>Щелчок по углу перебирает коды 0, 1, 2 и 3.</translation>
    </message>
    <message>
        <source>Toggle &amp;Up Line</source>
        <translation>Переключить линию &amp;вверх</translation>
    </message>
    <message>
        <source>Toggle &amp;Right Line</source>
        <translation>Переключить линию в&amp;право</translation>
    </message>
    <message>
        <source>Code &amp;%1</source>
        <translation>Код &amp;%1</translation>
    </message>
    <message>
        <source>Drag to move the start.</source>
        <translation>Перетащите, чтобы перенести старт.</translation>
    </message>
    <message>
        <source>Drag to move the goal.</source>
        <translation>Перетащите, чтобы перенести финиш.</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Перенести старт</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Перенести финиш</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Клетка %1</translation>
    </message>
    <message>
        <source>&amp;Upper letter:</source>
        <translation>&amp;Верхняя буква:</translation>
    </message>
    <message>
        <source>&amp;Lower letter:</source>
        <translation>&amp;Нижняя буква:</translation>
    </message>
    <message>
        <source>&amp;Radiation:</source>
        <translation>&amp;Радиация:</translation>
    </message>
    <message>
        <source>&amp;Temperature:</source>
        <translation>&amp;Температура:</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>Ста&amp;рт</translation>
    </message>
    <message>
        <source>Toggle &amp;Start</source>
        <translation>Переключить &amp;старт</translation>
    </message>
    <message>
        <source>Click a cell to put the start there, or again to remove it.</source>
        <translation>Щелчок ставит старт в клетку, повторный — убирает.</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Финиш</translation>
    </message>
    <message>
        <source>Toggle &amp;Goal</source>
        <translation>Переключить &amp;финиш</translation>
    </message>
    <message>
        <source>Click or drag to add goals; right-drag removes them.</source>
        <translation>Щёлкайте или ведите, чтобы ставить финиши; правая кнопка их убирает.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Закраска</translation>
    </message>
    <message>
        <source>Toggle &amp;Paint</source>
        <translation>Переключить &amp;закраску</translation>
    </message>
    <message>
        <source>Click or drag to paint cells; right-drag cleans them.</source>
        <translation>Щёлкайте или ведите, чтобы закрашивать клетки; правая кнопка их очищает.</translation>
    </message>
    <message>
        <source>&amp;Dot</source>
        <translation>&amp;Точка</translation>
    </message>
    <message>
        <source>Toggle &amp;Dot</source>
        <translation>Переключить &amp;точку</translation>
    </message>
    <message>
        <source>Click or drag to add dots; right-drag removes them.</source>
        <translation>Щёлкайте или ведите, чтобы ставить точки; правая кнопка их убирает.</translation>
    </message>
    <message>
        <source>Set &amp;Letters and Values…</source>
        <translation>Задать &amp;буквы и значения…</translation>
    </message>
    <message>
        <source>Drag to select a rectangle.</source>
        <translation>Потяните, чтобы выделить прямоугольник.</translation>
    </message>
    <message>
        <source>%1×%2 cells are selected. Drag them or use the arrow keys; Esc lets go.</source>
        <translation>Выделено %1×%2. Двигайте мышью или стрелками; Esc снимает выделение.</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Переместить выделенное</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>&amp;Выбор</translation>
    </message>
    <message>
        <source>Select with a drag or Shift+arrows. Then a drag or the arrows move the selection, and Esc lets go.</source>
        <translation>Выделяйте мышью или стрелками с Shift. Затем двигайте мышью или стрелками; Esc снимает выделение.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Снять выделение</translation>
    </message>
    <message>
        <source>Drag out an empty room with four walls; right-drag leaves the walls out.</source>
        <translation>Растяните пустую комнату с четырьмя стенами; правой кнопкой — без стен.</translation>
    </message>
    <message>
        <source>Drag to rub out walls. Zoom out for a wider eraser.</source>
        <translation>Ведите, чтобы стирать стены. При мелком масштабе ластик шире.</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Прорубить проход</translation>
    </message>
    <message>
        <source>A room of %1×%2. Esc cancels.</source>
        <translation>Комната %1×%2. Esc — отмена.</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Нарисовать комнату</translation>
    </message>
    <message>
        <source>&amp;Room</source>
        <translation>&amp;Комната</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Ластик</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Граф</translation>
    </message>
    <message>
        <source>Region&amp;s</source>
        <translation>&amp;Области</translation>
    </message>
    <message>
        <source>&amp;Distances</source>
        <translation>&amp;Расстояния</translation>
    </message>
    <message>
        <source>Dead E&amp;nds</source>
        <translation>&amp;Тупики</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Мини-карта</translation>
    </message>
    <message>
        <source>Click to put the rook on %1.</source>
        <translation>Щелчок поставит ладью на %1.</translation>
    </message>
    <message>
        <source>Click to put a bishop on %1.</source>
        <translation>Щелчок поставит слона на %1.</translation>
    </message>
    <message>
        <source>Click to put a pawn on %1.</source>
        <translation>Щелчок поставит пешку на %1.</translation>
    </message>
    <message>
        <source>Release to move the piece to %1, or press Esc to cancel.</source>
        <translation>Отпустите кнопку, чтобы переставить фигуру на %1; Esc — отмена.</translation>
    </message>
    <message>
        <source>Release to take the piece off the board.</source>
        <translation>Отпустите кнопку, чтобы снять фигуру с доски.</translation>
    </message>
    <message>
        <source>Click to clear %1.</source>
        <translation>Щелчок освободит поле %1.</translation>
    </message>
    <message>
        <source>Drag to move the piece that is there.</source>
        <translation>Стоящую здесь фигуру можно перетащить.</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>Снять фигуру</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>Переставить фигуру</translation>
    </message>
    <message>
        <source>Place Piece</source>
        <translation>Поставить фигуру</translation>
    </message>
    <message>
        <source>Generate a Rook Board</source>
        <translation>Генерация доски с ладьёй</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>сколько угодно</translation>
    </message>
    <message>
        <source>Attacked &amp;pawns:</source>
        <translation>&amp;Пешек под ударом:</translation>
    </message>
    <message>
        <source>Rook Board</source>
        <translation>Доска с ладьёй</translation>
    </message>
    <message>
        <source>&amp;Rays</source>
        <translation>&amp;Лучи</translation>
    </message>
    <message>
        <source>&amp;Where Should the Rook Stand?</source>
        <translation>&amp;Куда поставить ладью?</translation>
    </message>
    <message>
        <source>Square %1. R, B and P place a piece; Delete clears it.</source>
        <translation>Поле %1. R, B и P ставят фигуру; Delete её снимает.</translation>
    </message>
    <message>
        <source>R&amp;ook</source>
        <translation>&amp;Ладья</translation>
    </message>
    <message>
        <source>Place &amp;Rook</source>
        <translation>Поставить ла&amp;дью</translation>
    </message>
    <message>
        <source>B&amp;ishop</source>
        <translation>&amp;Слон</translation>
    </message>
    <message>
        <source>Place &amp;Bishop</source>
        <translation>Поставить сло&amp;на</translation>
    </message>
    <message>
        <source>Pa&amp;wn</source>
        <translation>&amp;Пешка</translation>
    </message>
    <message>
        <source>Place &amp;Pawn</source>
        <translation>Поставить пе&amp;шку</translation>
    </message>
    <message>
        <source>%1 is a given. Board › Unlock Givens lets you change it.</source>
        <translation>В %1 исходная цифра. Чтобы изменить её: «Доска › Открепить исходные цифры».</translation>
    </message>
    <message>
        <source>Click to select %1; right-click to clear it.</source>
        <translation>Щелчок выберет %1; правая кнопка очистит клетку.</translation>
    </message>
    <message>
        <source>Clear Cell</source>
        <translation>Очистить клетку</translation>
    </message>
    <message>
        <source>Only an empty cell takes pencil marks.</source>
        <translation>Пометки ставятся только в пустой клетке.</translation>
    </message>
    <message>
        <source>Pencil Mark %1</source>
        <translation>Пометка %1</translation>
    </message>
    <message>
        <source>Apply (H)</source>
        <translation>Применить (H)</translation>
    </message>
    <message>
        <source>This is one of several solutions.</source>
        <translation>Это одно из нескольких решений.</translation>
    </message>
    <message>
        <source>Generate a Sudoku</source>
        <translation>Генерация судоку</translation>
    </message>
    <message>
        <source>Puzzle: %1</source>
        <translation>Головоломка: %1</translation>
    </message>
    <message>
        <source>Exercise: a conflict in a row</source>
        <translation>Упражнение: конфликт в строке</translation>
    </message>
    <message>
        <source>Exercise: a conflict in a column</source>
        <translation>Упражнение: конфликт в столбце</translation>
    </message>
    <message>
        <source>Exercise: a conflict in a box</source>
        <translation>Упражнение: конфликт в блоке</translation>
    </message>
    <message>
        <source>Exercise: no conflict</source>
        <translation>Упражнение: без конфликтов</translation>
    </message>
    <message>
        <source>&amp;Make:</source>
        <translation>&amp;Создать:</translation>
    </message>
    <message>
        <source>Enter &amp;%1</source>
        <translation>Вписать &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Digit</source>
        <translation>&amp;Цифра</translation>
    </message>
    <message>
        <source>Pencil Mark &amp;%1</source>
        <translation>Пометка &amp;%1</translation>
    </message>
    <message>
        <source>Pencil &amp;Mark</source>
        <translation>По&amp;метка</translation>
    </message>
    <message>
        <source>&amp;Lock Digits as Givens</source>
        <translation>&amp;Закрепить цифры как исходные</translation>
    </message>
    <message>
        <source>&amp;Unlock Givens</source>
        <translation>О&amp;ткрепить исходные цифры</translation>
    </message>
    <message>
        <source>Clear &amp;All but the Givens</source>
        <translation>Стереть &amp;всё, кроме исходных</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Ре&amp;шить</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Судоку</translation>
    </message>
    <message>
        <source>P&amp;en</source>
        <translation>&amp;Ручка</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Карандаш</translation>
    </message>
    <message>
        <source>Select a cell; digits now add and remove its pencil marks.</source>
        <translation>Выберите клетку; теперь цифры ставят и стирают в ней пометки.</translation>
    </message>
    <message>
        <source>&amp;Conflicts</source>
        <translation>&amp;Конфликты</translation>
    </message>
    <message>
        <source>Can&amp;didates</source>
        <translation>Кан&amp;дидаты</translation>
    </message>
    <message>
        <source>&amp;Row, Column, Box and Equal Digits</source>
        <translation>&amp;Строка, столбец, блок и одинаковые цифры</translation>
    </message>
    <message>
        <source>Where Two &amp;Solutions Differ</source>
        <translation>Чем различаются два &amp;решения</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Повернуть в&amp;право</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Повернуть в&amp;лево</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>&amp;Отразить слева направо</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>Отразить &amp;сверху вниз</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>С&amp;генерировать…</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Генератор</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>No wall had to be removed.</source>
        <translation>Убирать стены не пришлось.</translation>
    </message>
    <message>
        <source>This wall belongs to a solid cell. Press B and click the cell to dig it out.</source>
        <translation>Это стена сплошной клетки. Нажмите B и щёлкните по клетке, чтобы освободить её.</translation>
    </message>
    <message>
        <source>Click or drag to fill cells with rock; right-drag digs them out.</source>
        <translation>Щёлкните или проведите, чтобы сделать клетки сплошными; правая кнопка освобождает их.</translation>
    </message>
    <message>
        <source>Solid Cells</source>
        <translation>Сплошные клетки</translation>
    </message>
    <message>
        <source>Toggle S&amp;olid</source>
        <translation>Сплошна&amp;я клетка</translation>
    </message>
    <message>
        <source>Click a cell to set its letters, radiation, temperature, beepers and colour.</source>
        <translation>Щёлкните по клетке, чтобы задать буквы, радиацию, температуру, маячки и цвет.</translation>
    </message>
    <message>
        <source>Set the Robot&apos;s &amp;Heading and Bag…</source>
        <translation>&amp;Направление и сумка робота…</translation>
    </message>
    <message>
        <source>&amp;Beepers:</source>
        <translation>&amp;Маячки:</translation>
    </message>
    <message>
        <source>&amp;Colour:</source>
        <translation>&amp;Цвет:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>The Robot at the Start</source>
        <translation>Робот на старте</translation>
    </message>
    <message>
        <source>&amp;Heading:</source>
        <translation>&amp;Направление:</translation>
    </message>
    <message>
        <source>north</source>
        <translation>север</translation>
    </message>
    <message>
        <source>east</source>
        <translation>восток</translation>
    </message>
    <message>
        <source>south</source>
        <translation>юг</translation>
    </message>
    <message>
        <source>west</source>
        <translation>запад</translation>
    </message>
    <message>
        <source>&amp;Beepers in the bag:</source>
        <translation>&amp;Маячков в сумке:</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>бесконечно</translation>
    </message>
    <message>
        <source>Moving walls…</source>
        <translation>Стены переставляются…</translation>
    </message>
    <message>
        <source>The maze is harder now.</source>
        <translation>Лабиринт стал сложнее.</translation>
    </message>
    <message>
        <source>The maze is easier now.</source>
        <translation>Лабиринт стал проще.</translation>
    </message>
    <message>
        <source>Placing the entrances…</source>
        <translation>Расставляются входы…</translation>
    </message>
    <message>
        <source>Placed the entrances.</source>
        <translation>Вход и выход расставлены.</translation>
    </message>
    <message>
        <source>Goal in the Centre</source>
        <translation>Финиш в центре</translation>
    </message>
    <message>
        <source>Make &amp;Harder</source>
        <translation>&amp;Сложнее</translation>
    </message>
    <message>
        <source>Make &amp;Easier</source>
        <translation>&amp;Проще</translation>
    </message>
    <message>
        <source>Click to add a wall here, or drag to draw more.</source>
        <translation>Щёлкните, чтобы поставить стену, или ведите, чтобы нарисовать несколько.</translation>
    </message>
    <message>
        <source>Click to remove this wall, or drag to remove more.</source>
        <translation>Щёлкните, чтобы убрать эту стену, или ведите, чтобы убрать несколько.</translation>
    </message>
    <message>
        <source>Click to cut an entrance here.</source>
        <translation>Щёлкните, чтобы прорезать здесь вход.</translation>
    </message>
    <message>
        <source>Click to put the goal here. Drag the start to move it; right-click removes either.</source>
        <translation>Щёлкните, чтобы поставить финиш. Старт можно перетащить; правая кнопка убирает метку.</translation>
    </message>
    <message>
        <source>Click to put the start here.</source>
        <translation>Щёлкните, чтобы поставить старт.</translation>
    </message>
    <message>
        <source>Start and Goal</source>
        <translation>Старт и финиш</translation>
    </message>
    <message>
        <source>S&amp;tart and Goal</source>
        <translation>Старт &amp;и финиш</translation>
    </message>
    <message>
        <source>Click a cell for the start, and another for the goal. Drag either to move it.</source>
        <translation>Щёлкните по клетке старта, затем по клетке финиша. Их можно перетаскивать.</translation>
    </message>
    <message>
        <source>Drag through cells to open a passage, or across the border to cut an entrance. The arrow keys carve too.</source>
        <translation>Ведите по клеткам, чтобы проложить ход, или через край, чтобы прорезать вход. Можно и стрелками.</translation>
    </message>
    <message>
        <source>Cell %1.</source>
        <translation>Клетка %1.</translation>
    </message>
    <message>
        <source>U and R add or remove the walls that lead up and right from this post.</source>
        <translation>U и R ставят и убирают стены, идущие от этого столбика вверх и вправо.</translation>
    </message>
    <message>
        <source>Black&apos;s View</source>
        <translation>Со стороны чёрных</translation>
    </message>
    <message>
        <source>Drag a piece from below, or pick it and click a square. Drag a piece to move it, or off the board to remove it.</source>
        <translation>Перетащите фигуру снизу или выберите её и щёлкните по полю. Чтобы снять фигуру, утащите её с доски.</translation>
    </message>
    <message>
        <source>Select a cell, or several with a drag or Shift. Then type a digit or pick one below.</source>
        <translation>Выберите клетку или несколько (мышью или с Shift), затем введите цифру или выберите её внизу.</translation>
    </message>
    <message>
        <source>Connect &amp;All Regions</source>
        <translation>&amp;Соединить все области</translation>
    </message>
    <message>
        <source>Fli&amp;p the Order of the Strings</source>
        <translation>&amp;Обратить порядок строк</translation>
    </message>
    <message>
        <source>Entrances and &amp;Difficulty</source>
        <translation>&amp;Вход, выход и сложность</translation>
    </message>
    <message>
        <source>Contest &amp;Rules</source>
        <translation>Правила соревновани&amp;й</translation>
    </message>
    <message>
        <source>S&amp;olid</source>
        <translation>С&amp;плошные клетки</translation>
    </message>
    <message>
        <source>Letters &amp;and Values</source>
        <translation>&amp;Буквы и значения</translation>
    </message>
    <message>
        <source>The maze is %1×%2. Esc cancels.</source>
        <translation>Лабиринт %1×%2. Esc отменяет.</translation>
    </message>
    <message>
        <source>Drag to add or remove columns.</source>
        <translation>Потяните, чтобы добавить или убрать столбцы.</translation>
    </message>
    <message>
        <source>Drag to add or remove rows.</source>
        <translation>Потяните, чтобы добавить или убрать ряды.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Fill the &amp;Selection</source>
        <translation>&amp;Заполнить выделение стенами</translation>
    </message>
    <message>
        <source>Make the Selection a &amp;Room</source>
        <translation>Сделать выделение &amp;комнатой</translation>
    </message>
    <message>
        <source>Car&amp;ve</source>
        <translation>Про&amp;ход</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>&amp;Путь</translation>
    </message>
    <message>
        <source>R&amp;otate and Mirror</source>
        <translation>&amp;Поворот и отражение</translation>
    </message>
    <message>
        <source>At the &amp;Cursor</source>
        <translation>Под &amp;курсором</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>&amp;Стены</translation>
    </message>
    <message>
        <source>Place %1 has code %2.</source>
        <translation>Код места %1: %2.</translation>
    </message>
    <message>
        <source>Click a grid line to add or remove a wall, or drag along the lines. Right-drag erases; among squares, Shift keeps straight.</source>
        <translation>Щелчок по линии ставит или убирает стену; можно вести вдоль линий. Правая кнопка стирает, а Shift на квадратах держит прямую.</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Размер:</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Идёт решение…</translation>
    </message>
    <message>
        <source>Empty Grid of Another Si&amp;ze</source>
        <translation>Пустая сетка другого разм&amp;ера</translation>
    </message>
    <message>
        <source>&amp;Check My Digits</source>
        <translation>Проверить мои цифры</translation>
    </message>
    <message>
        <source>Leave the Cell Empty</source>
        <translation>Оставить клетку пустой</translation>
    </message>
    <message>
        <source>Delete the Last Digit</source>
        <translation>Удалить последнюю цифру</translation>
    </message>
    <message>
        <source>Cell %1. Type the rows, with a dot for an empty cell. Ctrl+L then locks them for playing.</source>
        <translation>Клетка %1. Наберите строки, с точкой для пустой клетки. Затем Ctrl+L закрепит их для игры.</translation>
    </message>
    <message>
        <source>Cell %1. Type a digit, with Ctrl for a pencil mark; Delete clears it.</source>
        <translation>Клетка %1. Нажмите цифру, а с Ctrl — для пометки; Delete очищает клетку.</translation>
    </message>
</context>
<context>
    <name>UnknownWords</name>
    <message>
        <source>fixed at %1</source>
        <translation>закреплено, %1</translation>
    </message>
    <message>
        <source>from %1 to %2, drawn as %3</source>
        <translation>от %1 до %2, на рисунке %3</translation>
    </message>
    <message>
        <source>from %1, drawn as %2</source>
        <translation>от %1, на рисунке %2</translation>
    </message>
    <message>
        <source>At %1 the teacher&apos;s solution fails, or paints another pattern.</source>
        <translation>При значении %1 решение учителя не работает или закрашивает другой узор.</translation>
    </message>
    <message>
        <source>the field is endless</source>
        <translation>поле бесконечно</translation>
    </message>
    <message>
        <source>the field has a border</source>
        <translation>у поля есть граница</translation>
    </message>
</context>
<context>
    <name>UnknownsDialog</name>
    <message>
        <source>Unknowns of the Task</source>
        <translation>Неизвестные в задаче</translation>
    </message>
    <message>
        <source>The drawing is &amp;one of many fields</source>
        <translation>Рисунок — &amp;одна из многих обстановок</translation>
    </message>
    <message>
        <source>&amp;Border:</source>
        <translation>&amp;Граница:</translation>
    </message>
    <message>
        <source>Only if the solution meets it</source>
        <translation>Если она нужна решению</translation>
    </message>
    <message>
        <source>None: the field is endless</source>
        <translation>Нет: поле бесконечно</translation>
    </message>
    <message>
        <source>All round the drawing</source>
        <translation>Вокруг всего рисунка</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>О&amp;т:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;До:</translation>
    </message>
    <message>
        <source>&amp;Show at:</source>
        <translation>&amp;Показать при:</translation>
    </message>
    <message>
        <source>The robot must &amp;end where the solution does</source>
        <translation>Робот должен &amp;закончить там же, где решение</translation>
    </message>
    <message>
        <source>Unknowns; a ticked one may have any value in its range</source>
        <translation>Неизвестные; отмеченное может иметь любое значение в своих пределах</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без предела</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>Решение проверяется…</translation>
    </message>
    <message>
        <source>The teacher&apos;s solution fails on the drawing.</source>
        <translation>Решение учителя не работает на самом рисунке.</translation>
    </message>
    <message>
        <source>Programs are marked on the drawing alone.</source>
        <translation>Программы проверяются только на самом рисунке.</translation>
    </message>
    <message numerus="yes">
        <source>Programs are marked on %n field(s). Click a letter to fix or free it, and drag its handle to see another size.</source>
        <translation>
            <numerusform>Программы проверяются в %n обстановке. Щелчок по букве закрепляет или освобождает её, а маркер можно потянуть.</numerusform>
            <numerusform>Программы проверяются в %n обстановках. Щелчок по букве закрепляет или освобождает её, а маркер можно потянуть.</numerusform>
            <numerusform>Программы проверяются в %n обстановках. Щелчок по букве закрепляет или освобождает её, а маркер можно потянуть.</numerusform>
        </translation>
    </message>
    <message>
        <source>State the Unknowns</source>
        <translation>Выбор неизвестных</translation>
    </message>
</context>
<context>
    <name>WhoIsWho</name>
    <message>
        <source>Who Is Who</source>
        <translation>Кто есть кто</translation>
    </message>
    <message>
        <source>Check whose each file is. To change that, double-click the name or press F2. Files under one name are one pupil&apos;s, and a file without a name is left out.</source>
        <translation>Проверьте, чей каждый файл. Чтобы изменить имя, щёлкните по нему дважды или нажмите F2. Файлы под одним именем принадлежат одному ученику, а файл без имени не учитывается.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Что это</translation>
    </message>
    <message>
        <source>A part of %1</source>
        <translation>Часть программы %1</translation>
    </message>
    <message>
        <source>Not on the class list</source>
        <translation>Нет в списке класса</translation>
    </message>
    <message>
        <source>A solution, or a part of another</source>
        <translation>Решение или часть другого</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Pupils who have handed in: %1.</source>
        <translation>Сдали работу: %1.</translation>
    </message>
    <message>
        <source>Nothing from: %1.</source>
        <translation>Не сдали: %1.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The edges of a maze</source>
        <translation>Рёбра лабиринта</translation>
    </message>
    <message>
        <source>The pawns that a rook attacks</source>
        <translation>Пешки под ударом ладьи</translation>
    </message>
    <message>
        <source>Checking a sudoku</source>
        <translation>Проверка судоку</translation>
    </message>
    <message>
        <source>Write a program that gets a board as text and gives the answer for it.</source>
        <translation>Напишите программу, которая получает доску в виде текста и находит для неё ответ.</translation>
    </message>
    <message>
        <source>What to write</source>
        <translation>Что нужно написать</translation>
    </message>
    <message>
        <source>Take the starter in your language: solution.py, solution.cpp, solution.pas or Solution.java. Finish its function, and hand in that one file.</source>
        <translation>Возьмите заготовку на своём языке: solution.py, solution.cpp, solution.pas или Solution.java. Допишите в ней функцию и сдайте этот один файл.</translation>
    </message>
    <message>
        <source>The function %1.</source>
        <translation>Функция %1.</translation>
    </message>
    <message>
        <source>Input.</source>
        <translation>Входные данные.</translation>
    </message>
    <message>
        <source>Output.</source>
        <translation>Выходные данные.</translation>
    </message>
    <message>
        <source>How to check yourself</source>
        <translation>Как проверить себя</translation>
    </message>
    <message>
        <source>Run the first command for solution.py. For another language, compile your program and name it, as in the second.</source>
        <translation>Для solution.py выполните первую команду. Программу на другом языке скомпилируйте и укажите её имя, как во второй.</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Пример %1</translation>
    </message>
    <message>
        <source>A whole program reads the maze&apos;s strings, one to a line, until the input ends.</source>
        <translation>Программа читает строки лабиринта одну за другой до конца ввода.</translation>
    </message>
    <message>
        <source>A whole program reads the board&apos;s rows, one to a line, with no spaces.</source>
        <translation>Программа читает строки доски одну за другой; пробелов в них нет.</translation>
    </message>
    <message>
        <source>It prints each edge once, in any order, as a line with the numbers x1 y1 x2 y2. The cell (0, 0) is the lower left one. No edge leads through a gap in the border.</source>
        <translation>Программа выводит каждое ребро один раз, в любом порядке, строкой из чисел x1 y1 x2 y2. Клетка (0, 0) — левая нижняя. Через проём во внешней стене рёбер нет.</translation>
    </message>
    <message>
        <source>It prints one number.</source>
        <translation>Выведите одно число.</translation>
    </message>
    <message>
        <source>It prints True or False.</source>
        <translation>Выведите True или False.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Key to variant %1</source>
        <translation>Ответ к варианту %1</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Фамилия:</translation>
    </message>
    <message>
        <source>Key to set %1</source>
        <translation>Ответы к набору %1</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>Класс:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Дата:</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Набор %1</translation>
    </message>
</context>
<context>
    <name>gridwright::AnalysisPanel</name>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln шаг</numerusform>
            <numerusform>%Ln шага</numerusform>
            <numerusform>%Ln шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Show this on the board</source>
        <translation>Показать это на доске</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Идёт анализ…</translation>
    </message>
    <message>
        <source>Connect All Regions</source>
        <translation>Соединить все области</translation>
    </message>
    <message>
        <source>Remove Loops</source>
        <translation>Убрать циклы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln тупик</numerusform>
            <numerusform>%Ln тупика</numerusform>
            <numerusform>%Ln тупиков</numerusform>
        </translation>
    </message>
    <message>
        <source>A box shows the digit of each.</source>
        <translation>В рамке стоят цифры обоих решений.</translation>
    </message>
</context>
<context>
    <name>gridwright::AnswerPanel</name>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Копировать ответ</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>Ответ скрыт.</translation>
    </message>
    <message>
        <source>Answer: %1, %2</source>
        <translation>Ответ: %1, %2</translation>
    </message>
    <message>
        <source>How the graph is written</source>
        <translation>Как записывать граф</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardList</name>
    <message>
        <source>Move Board</source>
        <translation>Переместить доску</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Доски</translation>
    </message>
</context>
<context>
    <name>gridwright::BookPanel</name>
    <message>
        <source>%1, with passages of %2 mm</source>
        <translation>%1, проходы по %2 мм</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Герои</translation>
    </message>
    <message>
        <source>Make Easier</source>
        <translation>Проще</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>Сложнее</translation>
    </message>
    <message>
        <source>Make the Page Again</source>
        <translation>Создать страницу заново</translation>
    </message>
    <message>
        <source>Design…</source>
        <translation>Оформление…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить PDF…</translation>
    </message>
    <message>
        <source>Change the Figures</source>
        <translation>Сменить героев</translation>
    </message>
    <message numerus="yes">
        <source>A book of %Ln page(s)</source>
        <translation>
            <numerusform>В книжке %Ln страница</numerusform>
            <numerusform>В книжке %Ln страницы</numerusform>
            <numerusform>В книжке %Ln страниц</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::BookletDialog</name>
    <message>
        <source>Booklet</source>
        <translation>Книжка лабиринтов</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Лабиринты</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>&amp;Доски:</translation>
    </message>
    <message>
        <source>&amp;Count:</source>
        <translation>&amp;Количество:</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Сложность:</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>растущая</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Номер на&amp;бора:</translation>
    </message>
    <message>
        <source>Random, like this one</source>
        <translation>Случайные, как этот</translation>
    </message>
    <message>
        <source>Those of this document</source>
        <translation>Из этого документа</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Заголовок:</translation>
    </message>
    <message>
        <source>Child&apos;s &amp;name:</source>
        <translation>&amp;Имя ребёнка:</translation>
    </message>
    <message>
        <source>Ag&amp;e:</source>
        <translation>&amp;Возраст:</translation>
    </message>
    <message>
        <source>It becomes a maze</source>
        <translation>Оно станет лабиринтом</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Новые головоломки</translation>
    </message>
    <message>
        <source>%1, passages from %2 mm</source>
        <translation>%1, проходы от %2 мм</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>вперемешку</translation>
    </message>
    <message>
        <source>Puzzles:</source>
        <translation>Головоломки:</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>квадраты</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>фигуры</translation>
    </message>
    <message>
        <source>round</source>
        <translation>круглые</translation>
    </message>
    <message>
        <source>sudokus</source>
        <translation>судоку</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>соты</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>треугольники</translation>
    </message>
    <message>
        <source>Sudo&amp;kus:</source>
        <translation>С&amp;удоку:</translation>
    </message>
    <message>
        <source>as suits the age</source>
        <translation>по возрасту</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s), with the cover and the key.</source>
        <translation>
            <numerusform>%Ln страница с обложкой и ответами.</numerusform>
            <numerusform>%Ln страницы с обложкой и ответами.</numerusform>
            <numerusform>%Ln страниц с обложкой и ответами.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CaptionLabel</name>
    <message>
        <source>Title and notes</source>
        <translation>Название и заметки</translation>
    </message>
</context>
<context>
    <name>gridwright::Classroom</name>
    <message>
        <source>Counterexample: %1</source>
        <translation>Контрпример: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::CommandSearch</name>
    <message>
        <source>Find a Command</source>
        <translation>Найти команду</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Введите часть названия</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>gridwright::ContestChecklist</name>
    <message>
        <source>All contest rules are kept</source>
        <translation>Все правила соблюдены</translation>
    </message>
    <message numerus="yes">
        <source>%n contest rule(s) broken</source>
        <translation>
            <numerusform>Нарушено %n правило</numerusform>
            <numerusform>Нарушены %n правила</numerusform>
            <numerusform>Нарушено %n правил</numerusform>
        </translation>
    </message>
    <message>
        <source>broken</source>
        <translation>нарушено</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>соблюдено</translation>
    </message>
</context>
<context>
    <name>gridwright::DesignDialog</name>
    <message>
        <source>Book Design</source>
        <translation>Оформление книжки</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Заголовок:</translation>
    </message>
    <message>
        <source>Child&apos;s &amp;name:</source>
        <translation>&amp;Имя ребёнка:</translation>
    </message>
    <message>
        <source>A &amp;cover</source>
        <translation>&amp;Обложка</translation>
    </message>
    <message>
        <source>A &amp;key at the end</source>
        <translation>О&amp;тветы в конце</translation>
    </message>
    <message>
        <source>A line of &amp;instruction</source>
        <translation>Строка с за&amp;данием</translation>
    </message>
    <message>
        <source>A &amp;line for the name</source>
        <translation>&amp;Строка для имени</translation>
    </message>
    <message>
        <source>&amp;Stars for the grade</source>
        <translation>Звёзды за сло&amp;жность</translation>
    </message>
    <message>
        <source>&amp;Rounded walls</source>
        <translation>Скруг&amp;лённые стены</translation>
    </message>
    <message>
        <source>In col&amp;our</source>
        <translation>В &amp;цвете</translation>
    </message>
    <message>
        <source>&amp;Figures at the start and the goal</source>
        <translation>&amp;Герои у старта и у финиша</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) in all.</source>
        <translation>
            <numerusform>Всего %Ln страница.</numerusform>
            <numerusform>Всего %Ln страницы.</numerusform>
            <numerusform>Всего %Ln страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pictures:</source>
        <translation>Свои картинки:</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Старт…</translation>
    </message>
    <message>
        <source>Goal…</source>
        <translation>Финиш…</translation>
    </message>
    <message>
        <source>Remove Start</source>
        <translation>Убрать старт</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Убрать финиш</translation>
    </message>
</context>
<context>
    <name>gridwright::DiskWatch</name>
    <message>
        <source>%1 is gone from the disk. Save to keep this document.</source>
        <translation>Файл %1 исчез с диска. Сохраните документ, чтобы не потерять его.</translation>
    </message>
</context>
<context>
    <name>gridwright::ExportDialog</name>
    <message>
        <source>dark on white</source>
        <translation>тёмный на белом</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>изгородь</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>море</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>ягода</translation>
    </message>
    <message>
        <source>chalk</source>
        <translation>мел</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Экспорт рисунка</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Тип:</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Принтер</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предварительный просмотр</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln &amp;board(s), a page each</source>
        <translation>
            <numerusform>&amp;Все доски (%Ln), по одной на странице</numerusform>
            <numerusform>&amp;Все доски (%Ln), по одной на странице</numerusform>
            <numerusform>&amp;Все доски (%Ln), по одной на странице</numerusform>
        </translation>
    </message>
    <message>
        <source>St&amp;yle:</source>
        <translation>Ст&amp;иль:</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>простой</translation>
    </message>
    <message>
        <source>with a grid</source>
        <translation>с сеткой</translation>
    </message>
    <message>
        <source>with a grid and coordinates</source>
        <translation>с сеткой и координатами</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>&amp;Показать:</translation>
    </message>
    <message>
        <source>the puzzle</source>
        <translation>задание</translation>
    </message>
    <message>
        <source>the solution</source>
        <translation>решение</translation>
    </message>
    <message>
        <source>the puzzle and its solution</source>
        <translation>задание и решение</translation>
    </message>
    <message>
        <source>&amp;Walls:</source>
        <translation>&amp;Стены:</translation>
    </message>
    <message>
        <source>thin lines</source>
        <translation>тонкие линии</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>блоки</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>C&amp;ell size:</source>
        <translation>&amp;Размер клетки:</translation>
    </message>
    <message>
        <source>Wall w&amp;idth:</source>
        <translation>То&amp;лщина стены:</translation>
    </message>
    <message>
        <source>Co&amp;lours:</source>
        <translation>&amp;Цвета:</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>свои</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>C&amp;odes</source>
        <translation>Код&amp;ы</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
    <message>
        <source>The solution follows on a page of its own.</source>
        <translation>Решение будет на отдельной странице.</translation>
    </message>
    <message>
        <source>The solution goes into a second file.</source>
        <translation>Решение попадёт во второй файл.</translation>
    </message>
</context>
<context>
    <name>gridwright::FormDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>Номер на&amp;бора:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>Д&amp;ругой</translation>
    </message>
</context>
<context>
    <name>gridwright::Grading</name>
    <message>
        <source>Mark</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Шкала</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Исправление</translation>
    </message>
    <message>
        <source>Which Is Which</source>
        <translation>Что это значит</translation>
    </message>
    <message>
        <source>Who Is Who</source>
        <translation>Кто есть кто</translation>
    </message>
</context>
<context>
    <name>gridwright::GridView</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
</context>
<context>
    <name>gridwright::GuessEditor</name>
    <message>
        <source>Click between two cells, drag through them, or hold Shift with the arrow keys.</source>
        <translation>Щёлкайте между клетками, ведите через них или нажимайте стрелки с Shift.</translation>
    </message>
    <message>
        <source>Click a cell, or press Enter on it, to mark it or to take the mark off.</source>
        <translation>Щелчок или Enter отмечает клетку и снимает отметку.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Отметить</translation>
    </message>
</context>
<context>
    <name>gridwright::ListingView</name>
    <message>
        <source>Listing</source>
        <translation>Текст программы</translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Page Down: next. F4: answers on or off. F6: steps. F8: practice. Esc: end.</source>
        <translation>Page Down — далее, F4 — ответы, F6 — шаги, F8 — тренировка, Esc — выход.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Доска</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Урок</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save your work soon.</source>
        <translation>Не удаётся хранить копию для восстановления; поскорее сохраните работу.</translation>
    </message>
</context>
<context>
    <name>gridwright::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>Con&amp;tents</source>
        <translation>&amp;Содержание</translation>
    </message>
</context>
<context>
    <name>gridwright::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
</context>
<context>
    <name>gridwright::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Сообщение</translation>
    </message>
</context>
<context>
    <name>gridwright::PagesDialog</name>
    <message>
        <source>Preview</source>
        <translation>Предварительный просмотр</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Бумага:</translation>
    </message>
    <message>
        <source>another size</source>
        <translation>другой размер</translation>
    </message>
    <message>
        <source>&amp;Margins:</source>
        <translation>Отступ&amp;ы:</translation>
    </message>
    <message>
        <source>&amp;Gutter:</source>
        <translation>Пер&amp;еплёт:</translation>
    </message>
    <message>
        <source>More room on the side of the binding</source>
        <translation>Добавочное место со стороны переплёта</translation>
    </message>
    <message>
        <source>On &amp;a page:</source>
        <translation>&amp;На странице:</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Отступы</translation>
    </message>
</context>
<context>
    <name>gridwright::PictureView</name>
    <message>
        <source>Picture and grid</source>
        <translation>Картинка и сетка</translation>
    </message>
</context>
<context>
    <name>gridwright::Practice</name>
    <message>
        <source>Draw the maze that the strings describe, with its border. The first string is the bottom row.</source>
        <translation>Нарисуйте лабиринт по строкам, вместе с границей. Первая строка — нижний ряд.</translation>
    </message>
</context>
<context>
    <name>gridwright::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>Предварительный просмотр</translation>
    </message>
    <message>
        <source>Working… The dialog closes when the board is ready.</source>
        <translation>Идёт работа… Окно закроется, когда доска будет готова.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Идёт работа…</translation>
    </message>
    <message>
        <source>%1, from cell %2</source>
        <translation>%1, от клетки %2</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>пути нет</translation>
    </message>
    <message numerus="yes">
        <source>%1, route of %Ln step(s)</source>
        <translation>
            <numerusform>%1, путь в %Ln шаг</numerusform>
            <numerusform>%1, путь в %Ln шага</numerusform>
            <numerusform>%1, путь в %Ln шагов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramEditor</name>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>&amp;Conditions</source>
        <translation>&amp;Условия</translation>
    </message>
    <message>
        <source>&amp;Insert a Command</source>
        <translation>Вставить ко&amp;манду</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Вы&amp;резать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
</context>
<context>
    <name>gridwright::Review</name>
    <message>
        <source>No answer</source>
        <translation>Ответа нет</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Выполняется…</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ответ не распознан</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Пройдено</translation>
    </message>
    <message numerus="yes">
        <source>The program is right on all %n test board(s).</source>
        <translation>
            <numerusform>Программа верно ответила на %n доске.</numerusform>
            <numerusform>Программа верно ответила на всех %n досках.</numerusform>
            <numerusform>Программа верно ответила на всех %n досках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct here</source>
        <translation>На этой доске верно</translation>
    </message>
</context>
<context>
    <name>gridwright::RobotActivity</name>
    <message>
        <source>The arrow keys move the robot, and Enter paints its cell.</source>
        <translation>Стрелки двигают Робота, а Enter закрашивает его клетку.</translation>
    </message>
    <message>
        <source>This is one of the task&apos;s fields. Press Shift+F7 to go back to yours.</source>
        <translation>Это одна из обстановок задания. Shift+F7 вернёт вашу.</translation>
    </message>
    <message>
        <source>Edit Program</source>
        <translation>Правка программы</translation>
    </message>
    <message>
        <source>Open Program</source>
        <translation>Открытие программы</translation>
    </message>
    <message>
        <source>Write the Moves</source>
        <translation>Запись ходов</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Выполняется…</translation>
    </message>
    <message>
        <source>Mark %1. Fields passed: %2 of %3.</source>
        <translation>Балл %1. Пройдено обстановок: %2 из %3.</translation>
    </message>
    <message>
        <source>Write a program in KuMir or Python, and press F7.</source>
        <translation>Напишите программу на КуМире или Python и нажмите F7.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2.</source>
        <translation>Шаг %L1 из %L2.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>Очки: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Finished after %Ln move(s).</source>
        <translation>
            <numerusform>Выполнено за %Ln ход.</numerusform>
            <numerusform>Выполнено за %Ln хода.</numerusform>
            <numerusform>Выполнено за %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press F7 to run the program.</source>
        <translation>Нажмите F7, чтобы выполнить программу.</translation>
    </message>
    <message>
        <source>F7 runs your program on this field, and Ctrl+F7 checks it on all the task&apos;s fields.</source>
        <translation>F7 выполняет программу на этом поле, а Ctrl+F7 проверяет её во всех обстановках задачи.</translation>
    </message>
    <message>
        <source>The program waits for your input.</source>
        <translation>Программа ждёт ввода.</translation>
    </message>
    <message>
        <source>Step %L1.</source>
        <translation>Шаг %L1.</translation>
    </message>
</context>
<context>
    <name>gridwright::RoutePanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Close the side panel (Ctrl+B)</source>
        <translation>Закрыть боковую панель (Ctrl+B)</translation>
    </message>
    <message>
        <source>Make Easier</source>
        <translation>Проще</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>Сложнее</translation>
    </message>
    <message>
        <source>The route has %1, %2 and %3.</source>
        <translation>На пути %1, %2 и %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln шаг</numerusform>
            <numerusform>%Ln шага</numerusform>
            <numerusform>%Ln шагов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln поворот</numerusform>
            <numerusform>%Ln поворота</numerusform>
            <numerusform>%Ln поворотов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fork(s)</source>
        <translation>
            <numerusform>%Ln развилка</numerusform>
            <numerusform>%Ln развилки</numerusform>
            <numerusform>%Ln развилок</numerusform>
        </translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Пути нет</translation>
    </message>
    <message>
        <source>Walls keep the start from the goal.</source>
        <translation>Стены отделяют старт от финиша.</translation>
    </message>
</context>
<context>
    <name>gridwright::ShapeFields</name>
    <message>
        <source>S&amp;hape:</source>
        <translation>&amp;Фигура:</translation>
    </message>
    <message>
        <source>W&amp;ords:</source>
        <translation>С&amp;лова:</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>Выбрать картинку…</translation>
    </message>
    <message>
        <source>a picture of your own</source>
        <translation>своя картинка</translation>
    </message>
    <message>
        <source>words, such as a name</source>
        <translation>слова, например имя</translation>
    </message>
</context>
<context>
    <name>gridwright::StartPage</name>
    <message>
        <source>Choose a file, drop one here, or press Ctrl+V</source>
        <translation>Выберите файл, перетащите его сюда или нажмите Ctrl+V</translation>
    </message>
    <message>
        <source>Choose a board to edit</source>
        <translation>Выберите доску</translation>
    </message>
    <message>
        <source>A maze and its graph</source>
        <translation>Лабиринт и его граф</translation>
    </message>
    <message>
        <source>A rook and its pawns</source>
        <translation>Ладья и пешки</translation>
    </message>
    <message>
        <source>A sudoku and its conflicts</source>
        <translation>Судоку и конфликты</translation>
    </message>
    <message>
        <source>Make a maze to print</source>
        <translation>Лабиринт для печати</translation>
    </message>
    <message>
        <source>Program the robot</source>
        <translation>Задачи для робота</translation>
    </message>
    <message>
        <source>Give a lesson</source>
        <translation>Провести урок</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Back to my work</source>
        <translation>Вернуться к работе</translation>
    </message>
</context>
<context>
    <name>gridwright::StatusLine</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Rings: %1</source>
        <translation>Колец: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::Steps</name>
    <message>
        <source>This is the algorithm&apos;s board. Press F6 to go back to yours and edit it.</source>
        <translation>Это доска алгоритма. Нажмите F6, чтобы вернуться к своей и править её.</translation>
    </message>
</context>
<context>
    <name>gridwright::TabPage</name>
    <message>
        <source>That edit was refused, because the document could no longer be saved.</source>
        <translation>Правка отклонена: после неё документ нельзя было бы сохранить.</translation>
    </message>
    <message>
        <source>The board&apos;s text replaced the unfinished one. Undo brings it back.</source>
        <translation>Текст доски заменил недописанный. Отмена вернёт его.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
</context>
<context>
    <name>gridwright::TabView</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Codes and Graph</source>
        <translation>Коды и граф</translation>
    </message>
    <message>
        <source>The maze with its strings and edges (F3)</source>
        <translation>Лабиринт, его строки и рёбра (F3)</translation>
    </message>
    <message>
        <source>Walls and Route</source>
        <translation>Стены и путь</translation>
    </message>
    <message>
        <source>The maze as it is printed, with its difficulty (F3)</source>
        <translation>Лабиринт как на печати и его сложность (F3)</translation>
    </message>
</context>
<context>
    <name>gridwright::TextPanel</name>
    <message>
        <source>Above %1×%1 the text is read-only strings.</source>
        <translation>При размере больше %1×%1 текст доступен только для чтения.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>How the board is written</source>
        <translation>Как записывать доску</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Копировать текст</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Изменить текст</translation>
    </message>
    <message>
        <source>Discard Text</source>
        <translation>Отбросить текст</translation>
    </message>
    <message numerus="yes">
        <source>This text holds %Ln board(s).</source>
        <translation>
            <numerusform>В этом тексте %Ln доска.</numerusform>
            <numerusform>В этом тексте %Ln доски.</numerusform>
            <numerusform>В этом тексте %Ln досок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Them</source>
        <translation>Открыть их</translation>
    </message>
</context>
<context>
    <name>gridwright::UnknownsView</name>
    <message>
        <source>The field with its unknowns</source>
        <translation>Поле с неизвестными</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictDock</name>
    <message>
        <source>Verdicts</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Test Again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Весь класс</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s): %1</source>
        <translation>
            <numerusform>%n ученик: %1</numerusform>
            <numerusform>%n ученика: %1</numerusform>
            <numerusform>%n учеников: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the pupils with this fault</source>
        <translation>Показать учеников с этой ошибкой</translation>
    </message>
    <message>
        <source>Mark…</source>
        <translation>Оценка…</translation>
    </message>
    <message>
        <source>Save the Results</source>
        <translation>Сохранить результаты</translation>
    </message>
    <message>
        <source>Tested: %1 of %2.</source>
        <translation>Проверено: %1 из %2.</translation>
    </message>
    <message>
        <source>Pupils with a mark: %1 of %2.</source>
        <translation>Учеников с оценкой: %1 из %2.</translation>
    </message>
    <message>
        <source>Mend…</source>
        <translation>Исправить…</translation>
    </message>
    <message>
        <source>Which Is Which…</source>
        <translation>Что это значит…</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictTable</name>
    <message>
        <source>unclear</source>
        <translation>неясно</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>For you to look at</source>
        <translation>Вам нужно посмотреть</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Ещё не проверено</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>С оценкой</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Ничего не сдано</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Прочие файлы</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Tests passed</source>
        <translation>Пройдено тестов</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
</context>
<context>
    <name>gridwright::Walk</name>
    <message>
        <source>Walk with the arrow keys, or click a cell in line with the token. Esc ends the walk.</source>
        <translation>Идите стрелками или щёлкайте по клетке на одной линии с фишкой. Esc убирает фишку.</translation>
    </message>
    <message>
        <source>Wal&amp;k</source>
        <translation>Фи&amp;шка</translation>
    </message>
    <message>
        <source>Start the Walk Aga&amp;in</source>
        <translation>Вер&amp;нуть фишку на старт</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in %Ln step(s).</source>
        <translation>
            <numerusform>Вы дошли до финиша за %Ln шаг.</numerusform>
            <numerusform>Вы дошли до финиша за %Ln шага.</numerusform>
            <numerusform>Вы дошли до финиша за %Ln шагов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) so far.</source>
        <translation>
            <numerusform>Сделан %Ln шаг.</numerusform>
            <numerusform>Сделано %Ln шага.</numerusform>
            <numerusform>Сделано %Ln шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No route leads to a goal.</source>
        <translation>Пути к финишу нет.</translation>
    </message>
    <message>
        <source>No route is shorter.</source>
        <translation>Короче пути нет.</translation>
    </message>
    <message>
        <source>The shortest route has %L1.</source>
        <translation>Длина кратчайшего пути — %L1.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Мешает стена.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Drag the token, or walk with the arrow keys; at a fork, Shift takes the other way. Esc ends the walk.</source>
        <translation>Ведите фишку мышью или стрелками; на развилке Shift выбирает другой путь. Esc завершает прогулку.</translation>
    </message>
</context>
<context>
    <name>gridwright::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Листы с заданиями</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>З&amp;адание:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>&amp;Доски:</translation>
    </message>
    <message>
        <source>&amp;Variants:</source>
        <translation>&amp;Вариантов:</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Сложность:</translation>
    </message>
    <message>
        <source>Random, like this one: %1</source>
        <translation>Случайные, как эта: %1</translation>
    </message>
    <message>
        <source>Those of this document</source>
        <translation>Из этого документа</translation>
    </message>
    <message>
        <source>Two PDF files: tasks and key</source>
        <translation>В два PDF: задания и ответы</translation>
    </message>
    <message>
        <source>&amp;Set number:</source>
        <translation>Номер на&amp;бора:</translation>
    </message>
    <message>
        <source>&amp;Wording:</source>
        <translation>&amp;Формулировка:</translation>
    </message>
    <message>
        <source>The usual words</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Random small mazes</source>
        <translation>Случайные небольшие лабиринты</translation>
    </message>
    <message>
        <source>Send t&amp;o:</source>
        <translation>К&amp;уда:</translation>
    </message>
    <message>
        <source>The printer, with the key last</source>
        <translation>На принтер, ответы в конце</translation>
    </message>
</context>
<context>
    <name>gridwright::Workspace</name>
    <message>
        <source>Untitled %1</source>
        <translation>Без имени %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>there is no display for the editor; see &apos;gridwright --help&apos; for the commands that need none</source>
        <translation>для редактора нет дисплея; команды, которым он не нужен, перечисляет «gridwright --help»</translation>
    </message>
</context>
</TS>
