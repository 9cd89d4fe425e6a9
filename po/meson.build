built_data += i18n.gettext('gridwalk')[0]
