# Model-made. No native speaker has checked it.
cannot: मैं निबंध केवल लिख, बदल और पढ़ सकती हूँ।
shown: "इसमें {count} शब्द हैं, और शुरुआत है: {opening}"
how_to_export: मैं यहाँ से इसे भेज या छाप नहीं सकती।
