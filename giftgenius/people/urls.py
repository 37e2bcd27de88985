from django.urls import path

from giftgenius.people.views import drafts, guests, keeping, lists, people, searches

urlpatterns = [
    path("people/", people.everyone, name="people"),
    path("people/new/", people.edit, name="new_person"),
    path("people/contacts/", keeping.import_contacts, name="contacts"),
    path("people/yours/", keeping.yours, name="yours"),
    path("people/download/", keeping.download, name="download"),
    path("people/open/<slug:secret>/", keeping.join, name="join"),
    path("people/<slug:person_id>/", people.person, name="person"),
    path("people/<slug:person_id>/edit/", people.edit, name="edit_person"),
    path("people/<slug:person_id>/find/", people.find, name="find_for"),
    path("calendar/<slug:secret>.ics", keeping.calendar, name="calendar"),
    path("lists/new/", drafts.new, name="new_list"),
    path("lists/<slug:list_id>/", lists.gift_list, name="list"),
    path("lists/<slug:list_id>/edit/", drafts.edit, name="edit_list"),
    path("lists/<slug:list_id>/search/<int:place_id>/", lists.open_search, name="list_search"),
    path("runs/<slug:run_id>/person/", searches.for_person, name="run_person"),
    path("runs/<slug:run_id>/opinions/", searches.opinions, name="run_opinions"),
    path("shared/<slug:token>/opinions/", guests.shortlist, name="shared_opinions"),
    path("shared-list/<slug:token>/", guests.gift_list, name="shared_list"),
]
