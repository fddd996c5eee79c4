#include "core/programs/printed_answer.h"

#include "core/text/source.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

QRegularExpression wordPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

/// A label, or a prompt that had no line end, stands before the answer.
QString afterLabel(const QString& line)
{
    static const QRegularExpression label(R"(^.*(:|=|\?|(?<!-)>))");
    return QString(line).remove(label).trimmed();
}

std::optional<QString> countOn(const QString& whole, const Exercise& exercise)
{
    QString line = whole;
    constexpr int mostAttacked = 4;
    static const QRegularExpression number(R"(^[-+]?\d+(\.0)?$)");
    static const QRegularExpression aside =
        wordPattern(R"(\b(time|elapsed|sec|seconds|ms|press|врем\w*|сек\w*|мс|нажмите|exit code)\b)");
    static const QRegularExpression prompt = wordPattern(R"(\b(enter|input|введите)\b)");
    static const QRegularExpression answerWord =
        wordPattern("pawn|captur|attack|answer|result|пеш|ответ|результат|удар");
    static const QRegularExpression words = wordPattern(R"([^\W\d]{2})");
    static const QRegularExpression outOf = wordPattern(R"(\s(из|out of|of)\s+\d+)");
    static const QRegularExpression none =
        wordPattern(R"(^\D*\b(никого|ни одной|нет пешек|пешек .*нет|no pawns?|nobody)\b\D*$)");
    if (line.contains(none))
        return "0";
    line.remove(outOf);
    const QString tail = afterLabel(line);
    const QString part = claimIn(tail, exercise) ? tail : line;
    const Result<Claim> claim = claimIn(part, exercise);
    if (line.contains(number))
        return line.section('.', 0, 0);
    if (!claim || line.contains(aside) || (line.contains(prompt) && !tail.contains(number))
        || (part != tail && line.endsWith(':')))
        return std::nullopt;
    const int count = std::get<int>(*claim);
    const bool isPlausible = count >= 0 && count <= mostAttacked && line.contains(words);
    return isPlausible || line.contains(answerWord) || (tail.contains(number) && !line.contains(words))
               ? std::optional(QString::number(count))
               : std::nullopt;
}

std::optional<QString> truthOn(const QString& line, const Exercise& exercise)
{
    for (const QString& part : {afterLabel(line), line}) {
        if (const Result<Claim> claim = claimIn(part, exercise))
            return std::get<bool>(*claim) ? "True" : "False";
    }
    return std::nullopt;
}

std::optional<QString> truthInOtherWords(const QString& line, const Exercise& /*exercise*/)
{
    static const QRegularExpression no = wordPattern(
        R"(^(0|no|нет|ложь)[.!]?$|\b(not |n't |in)(valid|correct)\b|\bне ?(верн|коррект|валид|правильн))");
    static const QRegularExpression yes =
        wordPattern(R"(^(1|yes|да|истина)[.!]?$|\b(valid|correct)\b|\b(верн|коррект|валид|правильн))");
    static const QRegularExpression fault = wordPattern("ошиб|конфликт|повтор|error|conflict|duplicate");
    static const QRegularExpression denial = wordPattern(R"(\b(нет|не|без|no|not|none)\b)");
    if (line.contains(fault) && !line.contains(':'))
        return line.contains(denial) ? "True" : "False";
    const QString tail = afterLabel(line);
    if (tail.contains(no))
        return "False";
    return tail.contains(yes) ? std::optional<QString>("True") : std::nullopt;
}

std::optional<QString> edgesOn(const QString& line, const Exercise& exercise)
{
    static const QRegularExpression sentence = wordPattern(R"(^[^-–—(\[]*[^\W\d]{3}[^-–—(\[]*$)");
    static const QRegularExpression numbering(R"(^\d+[.)]\s)");
    const QString tail = afterLabel(line).remove(numbering);
    const Result<Claim> claim = tail.contains(sentence) ? cancelled() : claimIn(tail, exercise);
    const bool holdsEdges =
        claim && (!std::get<std::vector<Edge>>(*claim).empty() || tail == "[]" || tail == "set()");
    return holdsEdges ? std::optional(tail) : std::nullopt;
}

/// Edges may come one to a line, or as a list that is wrapped over lines.
QString edgesIn(const QStringList& lines, const Exercise& exercise)
{
    static const QRegularExpression startsList(R"(^[\[{]\s*[(\[]\s*[(\[]|^\[\]$|^set\(\)$)");
    QStringList found;
    for (const QString& line : lines) {
        const std::optional<QString> edges = edgesOn(line, exercise);
        if (!edges && !found.isEmpty() && !line.isEmpty())
            break;
        if (edges)
            found.prepend(*edges);
        if (edges && edges->contains(startsList))
            break;
    }
    return found.join('\n');
}

} // namespace

Result<Claim> claimIn(const QString& answer, const Exercise& exercise)
{
    const std::string text = answer.toStdString();
    Source source(text);
    return exercise.readClaim(source);
}

QString answerIn(const QString& output, const Exercise& exercise)
{
    constexpr qsizetype mostLines = 100'000;
    static const QRegularExpression colour("\x1B\\[[0-9;]*[A-Za-z]");
    QStringList lines = QString(output).remove(colour).split('\n');
    std::ranges::reverse(lines);
    lines.resize(std::min(lines.size(), mostLines));
    for (QString& line : lines)
        line = line.trimmed();

    if (exercise.kind == Kind::Maze) {
        if (const QString edges = edgesIn(lines, exercise); !edges.isEmpty())
            return edges;
        // A list with a number on each line is read whole, and a program that prints no edge says there is
        // none.
        return claimIn(output, exercise) && output.contains('[') ? output.trimmed() : "[]";
    }
    using Finder = std::optional<QString> (*)(const QString&, const Exercise&);
    for (const Finder find :
         exercise.kind == Kind::Rook ? QList<Finder>{countOn} : QList<Finder>{truthOn, truthInOtherWords}) {
        for (const QString& line : std::as_const(lines)) {
            if (const std::optional<QString> answer = find(line, exercise))
                return *answer;
        }
    }
    return {};
}

QString answerOfValue(const QString& value, const Exercise& exercise)
{
    const bool isNumber = exercise.kind == Kind::Sudoku && (value == "0" || value == "1");
    return isNumber ? *truthInOtherWords(value, exercise) : value;
}

} // namespace gridwright
