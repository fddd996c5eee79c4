#pragma once

#include "core/grid/cell.h"
#include "core/text/diagnostic.h"

#include <QPlainTextEdit>

namespace gridwright {

class SharedHighlight;
class Preferences;

/// The editable text of a board. It knows which character is which cell, so that they light up together.
class TextEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Longer texts would make the editor slow.
    static constexpr qsizetype mostCharacters = 1'000'000;

    TextEditor(SharedHighlight& highlight, const Preferences& preferences, QWidget* parent = nullptr);

    /// Changes only what differs, so that the view and the caret stay where they are. Does not emit `typed`.
    void showText(const QString& text);
    /// Tells where each cell stands in the text, and what to call each row.
    void setCellPlaces(std::vector<std::vector<Place>> places, QStringList rowLabels);
    void setFault(std::optional<Place> fault);
    void goToFault();
    /// Whether the caret is still where `goToFault` put it, so that the user has not begun to mend the text.
    bool isAtFault() const { return m_isAtFault; }

    QTextCursor cursorOver(Place place) const;

Q_SIGNALS:
    void typed();
    /// Nothing is inserted, because the data may be a whole board.
    void pasted(const QMimeData& data);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void fitFont();
    void paintRowNumbers();
    void decorate();
    void pointAt(const QTextCursor& beforeCharacter);

    SharedHighlight& m_highlight;
    const Preferences& m_preferences;
    QWidget* m_gutter;
    std::vector<std::vector<Place>> m_cellPlaces;
    QStringList m_rowLabels;
    std::optional<Place> m_fault;
    bool m_isShowing = false;
    bool m_isAtFault = false;
};

} // namespace gridwright
