#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace gridwright {

/// Finds any action of the menus by the words of its name, of its menus or of its key.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(const QMenuBar& menus, QWidget* parent);

    /// Runs the dialog, and returns the chosen action or null.
    QAction* ask();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Found {
        QAction* action;
        QString name;
        QString menu;
        QString key;
    };

    void gather(const QList<QAction*>& actions, const QStringList& path);
    void showMatches();
    QAction* chosenAction() const;

    QList<Found> m_commands;
    QList<Found> m_matches;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace gridwright
