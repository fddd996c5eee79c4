#pragma once

#include <QWidget>

namespace gridwright {

class Preferences;

/// A short program with one line lit, in the largest type that shows all of it.
class ListingView : public QWidget {
    Q_OBJECT

public:
    explicit ListingView(const Preferences& preferences, QWidget* parent = nullptr);

    /// Lines count from 1; 0 lights none.
    void showLine(const QString& listing, int line);
    QString litLine() const { return m_lines.value(m_line - 1); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& m_preferences;
    QStringList m_lines;
    int m_line = 0;
};

} // namespace gridwright
