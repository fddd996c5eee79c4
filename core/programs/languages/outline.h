#pragma once

#include "core/programs/languages/language.h"

namespace gridwright {

// These find the function to call in a compiled language, without parsing all of it.

struct FunctionOutline {
    QString name;
    /// The class or the namespace that it is in, if any.
    QString owner{};
    QString parameters{};
    QString result{};
    QString body{};
    QString file{};
};

/// Replaces each match of the pattern by spaces, so that all else stays where it was.
QString blanked(QString source, const QString& pattern);
/// The code of a language with braces, without its comments and its literals.
QString bareCode(const QString& source);
/// The functions that the files of a language with braces define, with those of the main file first.
QList<FunctionOutline> functionsInBraces(const Program& program);
/// All that the pattern's first group captures, in lower case.
QSet<QString> capturedNames(const QString& source, const QString& pattern);

/// Whether the function has a name or a class that a practice site or a starter gives it.
bool isExpectedFunction(const FunctionOutline& function);
/// Takes the wanted function, or an expected one, or the one that no other calls.
Result<FunctionOutline> chooseFunction(const QList<FunctionOutline>& candidates, const QString& wanted);
/// A program that reads its input is judged by what it prints, unless it has an expected function.
InputMethods entrancesWith(const QList<FunctionOutline>& candidates, bool readsInput);

Message noFunctionMessage();
Message severalFunctionsMessage(const QStringList& names);
Message unknownFunctionMessage(const QStringList& names);

} // namespace gridwright
