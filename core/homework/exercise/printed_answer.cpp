#include "core/homework/exercise/printed_answer.h"

#include <QRegularExpression>

#include <ranges>

namespace gridwright {

namespace {

QRegularExpression answerPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

/// A line that ends as a prompt does is waiting for input, and holds no answer.
bool isPrompt(const QString& line)
{
    return QString(":?>").contains(line.back());
}

qsizetype linesWith(const QStringList& lines, const QRegularExpression& pattern)
{
    return std::ranges::count_if(
        lines, [&pattern](const QString& line) { return !isPrompt(line) && line.contains(pattern); });
}

bool hasDigitsOutside(const QStringList& lines, qsizetype linesOfAnswer)
{
    static const QRegularExpression digit("[0-9]");
    return linesWith(lines, digit) > linesOfAnswer;
}

/// What the pattern captures on the last line that it matches.
std::optional<QString> lastCapture(const QStringList& lines, const QRegularExpression& pattern)
{
    for (const QString& line : std::views::reverse(lines)) {
        if (const QRegularExpressionMatch match = pattern.match(line); match.hasMatch() && !isPrompt(line))
            return match.captured(1).toLower();
    }
    return std::nullopt;
}

PrintedAnswer countIn(const QStringList& lines)
{
    static const QRegularExpression labelled(R"((?:^|[:=?>]\s*)(-?[0-9]{1,9})(?:\.0|\.)?$)");
    static const QRegularExpression amongWords(R"(^[^0-9]*?(-?[0-9]{1,9})[^0-9]*$)");
    std::optional<QString> count = lastCapture(lines, labelled);
    if (!count)
        count = lastCapture(lines, amongWords);
    if (!count)
        return {};
    return {count->toInt(), !hasDigitsOutside(lines, 1)};
}

PrintedAnswer truthIn(const QStringList& lines, const Meanings& meanings)
{
    static const QRegularExpression labelled = answerPattern(R"((?:^|[:=?>]\s*)(true|false)[.!]?$)");
    static const QRegularExpression alone = answerPattern(R"(^(1|0|yes|no|да|нет)[.!]?$)");
    static const QRegularExpression word = answerPattern(R"(\b(true|false)\b)");
    static const QRegularExpression amongWords =
        answerPattern(R"(^(?!(?:.*\b(?:true|false)\b){2}).*\b(true|false)\b)");

    for (const QString& line : std::views::reverse(lines)) {
        if (meanings.contains(line))
            return {meanings[line], true};
    }
    if (const std::optional<QString> truth = lastCapture(lines, labelled))
        return {truth == "true", linesWith(lines, word) == 1};
    if (const std::optional<QString> truth = lastCapture(lines, alone))
        return {QStringList{"1", "yes", "да"}.contains(*truth),
                linesWith(lines, alone) + linesWith(lines, word) == 1};
    if (const std::optional<QString> truth = lastCapture(lines, amongWords))
        return {truth == "true", false};
    return {};
}

/// A list that is wrapped over several lines becomes one.
QStringList withListsJoined(const QStringList& lines)
{
    QStringList joined;
    qsizetype depth = 0;
    for (const QString& line : lines) {
        if (depth > 0)
            joined.back() += ' ' + line;
        else
            joined << line;
        depth += line.count('[') + line.count('{') - line.count(']') - line.count('}');
        depth = std::max<qsizetype>(depth, 0);
    }
    return joined;
}

/// The edges of a text that has only cells and punctuation.
std::optional<std::vector<Edge>> bareEdgesIn(QString text)
{
    static const QRegularExpression typeName(R"([A-Za-z_][A-Za-z0-9_.]*+(?=[(\[=]))");
    static const QRegularExpression nothing(R"(^(\[\s*\]|\{\s*\}|\(\s*\))$)");
    static const QRegularExpression token(
        R"(\b([a-z]{1,2})([0-9]{1,9})\b|(?:(?<![\w)\]-])-)?\b[0-9]{1,9}\b)");
    static const QRegularExpression foreign(R"([^\s()\[\]{},;<>=|'"–—→↔-])");
    text = text.remove(typeName).trimmed();
    if (text.contains(nothing))
        return std::vector<Edge>();
    if (QString(text).remove(token).contains(foreign))
        return std::nullopt;

    std::vector<int> numbers;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (!match.hasCaptured(1)) {
            numbers.push_back(match.captured().toInt());
            continue;
        }
        int column = 0;
        for (const QChar letter : match.captured(1))
            column = 26 * column + letter.unicode() - 'a' + 1;
        numbers.insert(numbers.end(), {column - 1, match.captured(2).toInt()});
    }
    if (numbers.empty() || numbers.size() % 4 != 0)
        return std::nullopt;
    std::vector<Edge> edges;
    for (std::size_t at = 0; at < numbers.size(); at += 4)
        edges.push_back({{numbers[at], numbers[at + 1]}, {numbers[at + 2], numbers[at + 3]}});
    return edges;
}

std::optional<std::vector<Edge>> edgesOn(const QString& line)
{
    static const QRegularExpression label =
        answerPattern(R"(^[0-9]+[.):]\s|^[^\W\d_].*(?:[:=?]|(?<![-<])>))");
    if (std::optional<std::vector<Edge>> edges = bareEdgesIn(line))
        return edges;
    return bareEdgesIn(QString(line).remove(label));
}

PrintedAnswer edgesIn(const QStringList& lines)
{
    static const QRegularExpression wholeList(R"([\[{]\s*[(\[]\s*[(\[])");
    std::vector<Edge> backwards;
    qsizetype linesOfAnswer = 0;
    for (const QString& line : std::views::reverse(lines)) {
        const std::optional<std::vector<Edge>> edges = edgesOn(line);
        if (!edges && linesOfAnswer > 0)
            break;
        if (!edges)
            continue;
        if (edges->empty())
            break;
        ++linesOfAnswer;
        backwards.insert(backwards.end(), edges->rbegin(), edges->rend());
        if (line.contains(wholeList))
            break;
    }
    // A program that prints no edge says that there is none.
    return {std::vector(backwards.rbegin(), backwards.rend()), !hasDigitsOutside(lines, linesOfAnswer)};
}

} // namespace

QStringList printedLines(const QString& output)
{
    static const QRegularExpression colour("\x1B\\[[0-9;]*[A-Za-z]");
    QStringList lines = QString(output).remove(colour).split('\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

PrintedAnswer answerIn(const QString& output, Kind kind, const Meanings& meanings)
{
    const QStringList lines = printedLines(output);
    if (kind == Kind::Maze)
        return edgesIn(withListsJoined(lines));
    if (kind == Kind::Rook)
        return countIn(lines);
    return truthIn(lines, meanings);
}

QString outputOf(const Claim& claim)
{
    if (const auto* truth = std::get_if<bool>(&claim))
        return *truth ? "True\n" : "False\n";
    if (const auto* count = std::get_if<int>(&claim))
        return QString::number(*count) + '\n';
    QString lines;
    for (const auto& [from, to] : std::get<std::vector<Edge>>(claim))
        lines += QString("%1 %2 %3 %4\n").arg(from.x).arg(from.y).arg(to.x).arg(to.y);
    return lines;
}

} // namespace gridwright
