"""Names that travellers use and GeoNames' lists lack, by country code. They are model-made."""

OTHER_NAMES = {
    "AE": "UAE, Emirates",
    "BA": "Bosnia",
    "CI": "Cote d'Ivoire",
    "CV": "Cape Verde",
    "CZ": "Czech Republic",
    "GB": "UK, Britain, Great Britain",
    "KR": "Korea",
    "MK": "Macedonia",
    "MM": "Burma",
    "MO": "Macau",
    "NL": "Holland, Netherlands",
    "TR": "Turkey, Türkiye",
    "TT": "Trinidad",
    "US": "USA, America, United States of America, the States",
    "VA": "Vatican City",
}

REGIONS = {
    "AR": "Patagonia",
    "AU": "Tasmania, Queensland, Great Barrier Reef",
    "CA": "British Columbia, Alberta, Ontario, Nova Scotia",
    "DE": "Bavaria, Black Forest",
    "EC": "Galapagos",
    "ES": "Andalusia, Catalonia, Mallorca, Majorca, Ibiza, Tenerife, Canary Islands",
    "FI": "Lapland",
    "FR": "Provence, Normandy, Brittany, Corsica, French Riviera",
    "GB": "England, Scotland, Wales, Northern Ireland, Cornwall, Lake District",
    "GR": "Crete, Santorini, Mykonos, Corfu, Rhodes",
    "ID": "Bali, Lombok, Sumatra",
    "IN": (
        "Goa, Kerala, Rajasthan, Kashmir, Ladakh, Karnataka, Tamil Nadu, Himachal Pradesh, Sikkim, "
        "Gujarat, Uttarakhand, Assam, Meghalaya, Maharashtra, Coorg, Andaman Islands"
    ),
    "IT": "Tuscany, Sicily, Sardinia, Amalfi Coast, Cinque Terre, Lake Como, Dolomites",
    "JP": "Hokkaido, Okinawa",
    "MX": "Yucatan",
    "MY": "Langkawi, Penang",
    "PE": "Machu Picchu",
    "PF": "Tahiti, Bora Bora",
    "PT": "Algarve, Madeira, Azores",
    "TR": "Cappadocia",
    "TZ": "Zanzibar",
    "US": "Maui, Grand Canyon, Yellowstone, Yosemite",
}

# Real towns too, but only taken as such when a country is named with them.
LEGENDS = ("atlantis", "mars", "moon", "utopia", "eldorado", "gotham", "narnia", "oz")

# Cities whose everyday name is not the one that GeoNames lists first.
CITY_NAMES = {
    "New York": "New York City",
    "NYC": "New York City",
    "Vegas": "Las Vegas",
    "Washington DC": "Washington",
    "DC": "Washington",
    "LA": "Los Angeles",
    "SF": "San Francisco",
    "NY": "New York City",
    "Philly": "Philadelphia",
    "Rio": "Rio de Janeiro",
    "Rom": "Rome",
    "Roma": "Rome",
    "Wien": "Vienna",
    "Prag": "Prague",
    "Genf": "Geneva",
}
