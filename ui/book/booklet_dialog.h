#pragma once

#include "ui/book/book_plan.h"
#include "ui/book/pages_dialog.h"

namespace gridwright {

class Document;

/// Asks what a new book is to hold, and for whom.
class BookletDialog : public PagesDialog {
    Q_OBJECT

public:
    BookletDialog(const Document& document, QWidget* parent);

    BookPlan plan() const;
    /// Whether the open document is to become the book, with the plan's design.
    bool takesDocument() const;

private:
    enum class Boards { New, LikeThisOne, OfDocument };

    Boards boards() const;
    void addKindFields();
    void refresh();

    const Document& m_document;
    QLineEdit* m_title;
    QLineEdit* m_name;
    QComboBox* m_boards;
    QComboBox* m_age;
    QSpinBox* m_count;
    QWidget* m_kindFields = nullptr;
    QList<std::pair<PageKind, QCheckBox*>> m_kinds;
    QComboBox* m_sudokuSide = nullptr;
    QComboBox* m_difficulty = nullptr;
    QSpinBox* m_seed = nullptr;
};

} // namespace gridwright
