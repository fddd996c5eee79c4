#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace gridwright::test {

/// A piece of text as it is drawn, and its WCAG contrast with the pixels behind it.
struct Lettering {
    QString text;
    QString colours;
    double contrast = 0;
    /// What level AA asks of text of its size.
    double needed = 0;
};

/// All the text in a widget, except what is greyed out.
QList<Lettering> letteringOf(QWidget& widget);
/// From 0 to 1, as WCAG defines it.
double luminanceOf(unsigned rgb);
double contrastOf(unsigned rgb, unsigned other);

} // namespace gridwright::test
