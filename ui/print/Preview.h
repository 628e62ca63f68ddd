#pragma once

#include "ui/print/Document.h"

#include <QWidget>

namespace goodcard::printing {

/// A document's pages side by side, as many as fit. Its accessible description is their text.
class Preview : public QWidget {
    Q_OBJECT
public:
    explicit Preview(QWidget *parent = nullptr);

    const Document &document() const { return m_document; }
    /// Stays at the same page, if the new document has one there.
    void setDocument(const Document &document);

    /// Counted from 0.
    int firstShown() const { return m_first; }
    int shownCount() const { return int(m_pictures.size()); }
    void turnTo(int page);
    /// By as many pages as are showing: 1 is forward, and -1 is back.
    void turn(int direction);

signals:
    void turned();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int pagesAcross() const;
    QPixmap pictureOf(int page, QStringList &transcript) const;

    Document m_document;
    int m_first = 0;
    int m_wheeled = 0;
    QList<QPixmap> m_pictures;
};

} // namespace goodcard::printing
