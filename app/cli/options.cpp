#include "app/cli/options.h"

#include "app/cli/console.h"

namespace gridwright {

std::expected<Kind, int> kindOperand(const QCommandLineParser& parser)
{
    return kindCalled(parser.positionalArguments().constFirst());
}

std::expected<Kind, int> kindCalled(const QString& name)
{
    if (const std::optional<Kind> kind = kindNamed(name.toStdString()))
        return *kind;
    return std::unexpected(refuse(Cli::tr("there is no kind '%1'; expected maze, rook or sudoku").arg(name)));
}

std::unexpected<int> refuseValue(const QCommandLineParser& parser, const QString& name,
                                 const QString& expected)
{
    return std::unexpected(
        refuse(Cli::tr("--%1 cannot be '%2'; expected %3").arg(name, parser.value(name), expected)));
}

std::expected<std::size_t, int> choiceOption(const QCommandLineParser& parser, const QString& name,
                                             const QStringList& choices, qsizetype usual)
{
    const qsizetype index = parser.isSet(name) ? choices.indexOf(parser.value(name).toLower()) : usual;
    if (index < 0)
        return refuseValue(parser, name, Cli::tr("one of %1").arg(choices.join(", ")));
    return index;
}

std::expected<quint64, int> numberOption(const QCommandLineParser& parser, const QString& name, quint64 usual,
                                         quint64 least, quint64 most)
{
    bool isNumber = true;
    const quint64 number = parser.isSet(name) ? parser.value(name).toULongLong(&isNumber) : usual;
    if (!isNumber || number < least || number > most)
        return refuseValue(parser, name, Cli::tr("a whole number from %1 to %2").arg(least).arg(most));
    return number;
}

std::expected<Sandbox, int> sandboxOption(const QCommandLineParser& parser, bool isNeeded)
{
    if (parser.isSet("no-sandbox"))
        return Sandbox{Sandbox::Consent::ToGoWithout};
    const Sandbox sandbox;
    if (!isNeeded)
        return sandbox;
    if (const Status allowed = sandbox.check(); !allowed)
        return std::unexpected(
            refuse(Cli::tr("%1; --no-sandbox runs the solutions all the same, with all your rights")
                       .arg(toQString(allowed.error().message))));

    return sandbox;
}

} // namespace gridwright
