#pragma once

#include "core/board.h"
#include "core/programs/sandbox.h"
#include "core/support/messages.h"

#include <QCommandLineParser>

#include <functional>

// These read and check the values of options. On failure they print a message and return the exit code.
namespace gridwright {

std::expected<Kind, int> kindCalled(const QString& name);
/// The kind of board that the first operand names.
std::expected<Kind, int> kindOperand(const QCommandLineParser& parser);
std::unexpected<int> refuseValue(const QCommandLineParser& parser, const QString& name,
                                 const QString& expected);
/// The index of the option's value in `choices`, or `usual` if the option is not set.
std::expected<std::size_t, int> choiceOption(const QCommandLineParser& parser, const QString& name,
                                             const QStringList& choices, qsizetype usual = 0);
/// The names of the items, for `choiceOption`.
QStringList namesOf(const auto& items, auto nameOf)
{
    QStringList names;
    for (const auto& item : items)
        names << toQString(std::invoke(nameOf, item));
    return names;
}

/// What the options agree to. It fails if a sandbox is needed and there is none, unless `--no-sandbox` is
/// given.
std::expected<Sandbox, int> sandboxOption(const QCommandLineParser& parser, bool isNeeded);

std::expected<quint64, int> numberOption(const QCommandLineParser& parser, const QString& name, quint64 usual,
                                         quint64 least, quint64 most);

} // namespace gridwright
