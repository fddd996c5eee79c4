#include "core/robot/kumir/builtin_table.h"
#include "core/robot/kumir/interpreter.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright::kumir {

namespace {

/// The characters of Windows-1251 by their codes, in which `код` and `символ` count.
const std::u32string& codePage()
{
    static const std::u32string page = [] {
        std::u32string characters;
        for (char32_t code = 0; code < 0x80; ++code)
            characters += code;
        characters += U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\u0098™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
        for (char32_t letter = U'А'; letter <= U'я'; ++letter)
            characters += letter;
        return characters;
    }();
    return page;
}

void addCodes(BuiltinTable& table)
{
    const auto noCharacter = [](Call call) {
        return call.fail(Message::tr("no character has the code %1").arg(call.whole(0)));
    };
    table.addNumber("юникод", Type::Integer, "c", [](Call call) { return call.number(0); });
    table.add("юнисимвол", Type::Character, "i", [=](Call call) {
        const int code = call.whole(0);
        return code >= 0 && code <= 0xFFFF && (code < 0xD800 || code > 0xDFFF) ? call.arguments[0]
                                                                               : noCharacter(call);
    });
    table.add("код", Type::Integer, "c", [](Call call) {
        const std::size_t code = codePage().find(static_cast<char32_t>(call.whole(0)));
        if (code == std::u32string::npos)
            return call.fail(Message::tr("Windows-1251 lacks this character; use 'юникод'"));
        return Value::of(static_cast<double>(code));
    });
    table.add("символ", Type::Character, "i", [=](Call call) {
        const auto code = static_cast<std::size_t>(call.whole(0));
        return code < codePage().size() ? Value::of(codePage()[code]) : noCharacter(call);
    });
}

void addConversions(BuiltinTable& table)
{
    for (const auto& [type, letter] : {std::pair(Type::Integer, "i"), {Type::Real, "r"}}) {
        const std::string name(nameOf(type));
        table.add(name + "_в_лит", Type::String, letter, [type](Call call) {
            return call.memory.makeString(decoded(textOf(call.arguments[0], type)));
        });
        table.addNumber("лит_в_" + name, type, "sB", [type](Call call) {
            const std::optional<double> number = numberOf(call.text(0), type);
            call.arguments[1] = Value::of(number ? 1 : 0);
            return number.value_or(0);
        });
    }
    for (const auto& [name, type, parameters] :
         {std::tuple("Цел", Type::Integer, "si"), {"Вещ", Type::Real, "sr"}, {"Лог", Type::Truth, "sb"}})
        table.addNumber(name, type, parameters,
                        [type](Call call) { return numberOf(call.text(0), type).value_or(call.number(1)); });
}

/// Turns the argument that counts characters from 1 into an offset within a string.
std::size_t offsetOf(Call call, std::size_t argument, const std::u32string& text)
{
    if (call.whole(argument) < 1)
        call.fail(Message::tr("the characters of a string count from 1"));
    return std::min(static_cast<std::size_t>(std::max(call.whole(argument), 1) - 1), text.size());
}

std::size_t positionOf(const std::u32string& part, const std::u32string& text, std::size_t from)
{
    const std::size_t found = text.find(part, from);
    return found == std::u32string::npos ? 0 : found + 1;
}

void replaceIn(Call call)
{
    const std::u32string& text = call.text(0);
    const std::u32string& old = call.text(1);
    std::u32string changed;
    std::size_t done = 0;
    for (bool goesOn = !old.empty(); goesOn && changed.size() <= mostCharacters;
         goesOn = call.number(3) != 0) {
        const std::size_t found = text.find(old, done);
        if (found == std::u32string::npos)
            break;
        changed += text.substr(done, found - done) + call.text(2);
        done = found + old.size();
    }
    call.arguments[0] = call.memory.makeString(changed + text.substr(done));
}

/// These are the actor `Строки`, which KuMir has at hand without being asked.
void addEditing(BuiltinTable& table)
{
    for (const auto& [name, change] :
         {std::pair("верхний регистр", &asCapital), {"нижний регистр", &asSmall}}) {
        table.add(name, Type::String, "s", [change](Call call) {
            std::u32string text = call.text(0);
            std::ranges::transform(text, text.begin(), change);
            return call.memory.makeString(std::move(text));
        });
    }
    for (const char* name : {"позиция", "поз"}) {
        table.addNumber(name, Type::Integer, "ss",
                        [](Call call) { return positionOf(call.text(0), call.text(1), 0); });
        table.addNumber(std::string(name) + " после", Type::Integer, "iss", [](Call call) {
            if (call.whole(0) < 0)
                call.fail(Message::tr("the characters of a string count from 1"));
            return positionOf(call.text(1), call.text(2), static_cast<std::size_t>(call.whole(0)));
        });
    }
    table.addCommand("вставить", "sSi", [](Call call) {
        std::u32string text = call.text(1);
        call.arguments[1] = call.memory.makeString(text.insert(offsetOf(call, 2, text), call.text(0)));
    });
    table.addCommand("удалить", "Sii", [](Call call) {
        if (call.whole(2) < 0)
            call.fail(Message::tr("the number of characters to delete is below 0"));
        std::u32string text = call.text(0);
        call.arguments[0] = call.memory.makeString(
            text.erase(offsetOf(call, 1, text), static_cast<std::size_t>(call.whole(2))));
    });
    table.addCommand("заменить", "Sssb", replaceIn);
}

} // namespace

void addStringBuiltins(BuiltinTable& table)
{
    table.addNumber("длин", Type::Integer, "s", [](Call call) { return call.text(0).size(); });
    addCodes(table);
    addConversions(table);
    addEditing(table);
}

} // namespace gridwright::kumir
