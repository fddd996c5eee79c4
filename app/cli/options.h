#pragma once

#include "core/board.h"

#include <QCommandLineParser>

// Checked values of options. Errors are exit codes; their message has been printed.
namespace gridwright {

std::expected<Kind, int> kindCalled(const QString& name);
/// The first operand.
std::expected<Kind, int> kindOperand(const QCommandLineParser& parser);
std::unexpected<int> refuseValue(const QCommandLineParser& parser, const QString& name,
                                 const QString& expected);
/// The place of the value among the choices.
std::expected<std::size_t, int> choiceOption(const QCommandLineParser& parser, const QString& name,
                                             const QStringList& choices, qsizetype usual = 0);
std::expected<quint64, int> numberOption(const QCommandLineParser& parser, const QString& name, quint64 usual,
                                         quint64 least, quint64 most);

} // namespace gridwright
