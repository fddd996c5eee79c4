#include "core/robot/kumir/left_out.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <set>

namespace gridwright::kumir {

namespace {

constexpr auto namesOfFiles = std::to_array<std::string_view>({"открыть на чтение",
                                                               "открыть на запись",
                                                               "открыть на добавление",
                                                               "закрыть",
                                                               "начать чтение",
                                                               "конец файла",
                                                               "установить кодировку",
                                                               "можно открыть на чтение",
                                                               "можно открыть на запись",
                                                               "есть данные",
                                                               "существует",
                                                               "является каталогом",
                                                               "создать каталог",
                                                               "полный путь",
                                                               "удалить_файл",
                                                               "удалить_каталог",
                                                               "РАБОЧИЙ КАТАЛОГ",
                                                               "КАТАЛОГ ПРОГРАММЫ",
                                                               "консоль",
                                                               "НАЗНАЧИТЬ ВВОД",
                                                               "НАЗНАЧИТЬ ВЫВОД"});

std::optional<std::string> actorOfName(const std::string& name)
{
    if (name.starts_with("файл ") || std::ranges::count(namesOfFiles, name) > 0)
        return "Файлы";
    if (name == "клав" || name == "сигнал клав" || name == "код клав")
        return "Клавиатура";
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> findPartLeftOut(const std::vector<Token>& tokens)
{
    std::set<std::string> declared;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (namesType(tokens[index - 1]) || tokens[index - 1].is("алг"))
            declared.insert(tokens[index].text);
    }

    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const std::string& next = tokens[index + 1].text;
        if (token.is("исп") || token.is("кон_исп"))
            return errorAt(token.line, Message::tr("a program cannot describe an actor of its own here"))
                .error();
        std::optional<std::string> actor;
        if (token.is("использовать") && !next.empty() && next != "Робот" && next != "Строки")
            actor = next;
        else if (token.kind == Token::Kind::Name && !declared.contains(token.text))
            actor = actorOfName(token.text);
        if (actor)
            return errorAt(token.line,
                           Message::tr("the actor %1 is not here; Gridwright has only 'Робот' and 'Строки'")
                               .arg(inQuotes(*actor)))
                .error();
    }
    return std::nullopt;
}

} // namespace gridwright::kumir
